/** The status line, and the list of problems that opens from it. */

import { h, refill } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { store } from "../core/store.js";
import { counted } from "../core/text.js";
import { problemList } from "./problems.js";

/** @import {State} from "../core/types.js" */

export function buildStatus() {
  /** @type {State | null} */
  let shown = null;
  const drawer = h("section", { class: "drawer", id: "problems", "aria-label": "Problems", hidden: true });
  const toggle = h("button", { class: "verdict", "aria-controls": "problems", "aria-expanded": "false" });
  const counts = h("span", { class: "muted" });
  const saved = h("span", { class: "saved" });
  const saving = h("span", { class: "saving" }, "Saving…");
  const line = h("div", { class: "status-line" }, toggle, counts, h("span", { class: "end" }, saved, saving));
  const element = h("footer", { class: "status" }, drawer, line);

  toggle.addEventListener("click", () => {
    drawer.hidden = !drawer.hidden;
    toggle.setAttribute("aria-expanded", String(!drawer.hidden));
    listProblems();
  });

  function listProblems() {
    if (drawer.hidden || !shown) return;
    const none = h("p", { class: "muted" }, "Lint finds nothing wrong with this game.");
    refill(drawer, shown.problems.length ? problemList(shown.problems, { showsPlace: true }) : none);
  }

  function update() {
    const { state } = store;
    element.hidden = !state?.game;
    saved.textContent = store.stopped ? "Not connected: nothing is being saved" : `Saved in ${state?.folder}`;
    if (!state?.game || state === shown) return;
    shown = state;
    const errors = state.problems.filter((problem) => problem.severity === "error").length;
    const warnings = state.problems.length - errors;
    refill(
      toggle,
      errors > 0 && [icon("error"), counted(errors, "error"), " "],
      warnings > 0 && [icon("warning"), counted(warnings, "warning")],
      !state.problems.length && [icon("check"), "No problems"],
    );
    const { cities, routes, tickets } = state.game;
    const parts = [counted(cities.length, "city", "cities"), counted(routes.length, "route")];
    counts.textContent = [...parts, counted(tickets.length, "ticket")].join(" · ");
    listProblems();
  }

  return { element, update };
}
