/** What a tab shows in place of itself when it needs a game with a board and no errors. */

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { openTab } from "./navigation.js";
import { isALack, problemList } from "./problems.js";

/** @type {(state: import("../core/types.js").State, participle: string) => HTMLElement} */
export function notPlayable({ game, problems }, participle) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const mistakes = errors.filter((error) => !(game && isALack(game, error)));
  const isUnfinished = !errors.length || mistakes.length < errors.length;
  const [lacking, tab] = game?.routes.length && !game.tickets.length ? ["tickets", "Tickets"] : ["routes", "Board"];
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "card sheet stack" },
      h("h2", {}, `This game can’t be ${participle} yet`),
      isUnfinished &&
        h(
          "div",
          { class: "row" },
          h("p", { class: "grow" }, `It has no ${lacking}. Add them yourself, or have them suggested.`),
          button(`Go to the ${tab} tab`, () => openTab(tab.toLowerCase()), { class: "primary" }),
        ),
      mistakes.length > 0 && h("p", { class: "muted" }, "Mend these errors first."),
      problemList(mistakes, { showsPlace: true }),
    ),
  );
}
