/** What a tab shows in place of itself when it needs a game with a board and no errors. */

import { h } from "../core/dom.js";
import { problemList } from "./problems.js";

/** @type {(state: import("../core/types.js").State, participle: string) => HTMLElement} */
export function notPlayable({ problems }, participle) {
  const errors = problems.filter(({ severity }) => severity === "error");
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "card sheet stack" },
      h("h2", {}, `This game can’t be ${participle} yet`),
      h(
        "p",
        { class: "muted" },
        errors.length ? "Mend these errors first." : "It has no board. Draw one on the Board tab.",
      ),
      problemList(errors, { showsPlace: true }),
    ),
  );
}
