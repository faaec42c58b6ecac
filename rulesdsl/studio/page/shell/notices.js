/** What the page shows when the files or the server are not as they should be. */

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { change, store } from "../core/store.js";
import { problemList } from "./problems.js";

/** @import {State} from "../core/types.js" */

/** It is modal, so that nothing can seem to be edited. */
export function stoppedNotice() {
  const element = h(
    "dialog",
    { role: "alertdialog", "aria-label": "The studio has stopped", closedby: "none", onclose: () => update() },
    h("h2", { class: "row" }, icon("error"), "The studio has stopped"),
    h(
      "div",
      { class: "dialog-body stack" },
      h("p", {}, "Nothing can be saved from this page now. The edits that it shows as done are in your files."),
      h("p", {}, "To go on, run ", h("code", {}, "rulesdsl studio"), " again and open the new address that it prints."),
    ),
    h("footer", {}),
  );
  function update() {
    if (store.stopped && !element.open) element.showModal();
    if (!store.stopped && element.open) element.close();
  }
  return { element, update };
}

/** @param {State} state */
export function overwrittenNotice({ overwritten }) {
  if (!overwritten.length) return null;
  return h(
    "div",
    { class: "banner row", role: "alert" },
    icon("warning"),
    h("span", { class: "grow" }, `Another program saved ${overwritten.join(" and ")} without your last edits here.`),
    button("Keep both", () => change("overwritten", { restore: true }), { class: "small primary" }),
    button("Leave mine out", () => change("overwritten", { restore: false }), { class: "small" }),
  );
}

/** @param {State} state */
export function unreadableScreen(state) {
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "card sheet stack" },
      h("h2", {}, "This game can’t be read yet"),
      h("p", { class: "muted" }, "Mend this here or in a text editor. The board appears as soon as you save."),
      problemList(state.problems, { showsPlace: true }),
    ),
  );
}
