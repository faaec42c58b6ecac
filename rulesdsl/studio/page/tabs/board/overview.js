/** The panel while nothing is selected: what to do next, and what is wrong. */

import { button, section } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { store } from "../../core/store.js";
import { counted, sentence, titleOf } from "../../core/text.js";
import { openTab, reveal } from "../../shell/navigation.js";
import { isALack, problemList } from "../../shell/problems.js";
import { lanesOf } from "../editing/things.js";

/** @import {Game, State} from "../../core/types.js" */
/** @import {Suggestion} from "../editing/suggestion.js" */

const MOST_LINKS = 30;

/** @type {(state: State, game: Game, suggestion: Suggestion) => import("../../core/dom.js").Leaf[]} */
export function overview(state, game, suggestion) {
  const tight = store.scenery?.tight ?? [];
  const isDraft = !game.routes.length || !game.tickets.length;
  const problems = state.problems.filter((problem) => !isALack(game, problem) && !problem.thing?.startsWith("ticket:"));
  const links = tight.slice(0, MOST_LINKS).map(({ thing, message }) => {
    const [lane] = lanesOf(game, thing);
    if (!thing) return h("p", {}, sentence(message));
    return lane && button(titleOf(game, lane), () => reveal(thing), { class: "small", icon: "ruler", title: message });
  });
  return [
    problems.length > 0 &&
      h(
        "div",
        { class: "findings" },
        section(counted(problems.length, "problem"), problemList(problems, { leadsToThing: true })),
      ),
    section(isDraft ? "Making your board" : "Your board", steps(game, suggestion)),
    unplacedCities(game),
    tight.length > 0 &&
      section(
        `${counted(tight.length, "route")} too tight at true size`,
        h("p", { class: "muted note" }, "Printing will move their cities apart, unless you do."),
        h("div", { class: "row wrap" }, links),
      ),
  ];
}

/** @param {Game} game On the board they look like any other, so they are named here. */
function unplacedCities({ cities }) {
  const unplaced = cities.filter(({ placed }) => !placed);
  const links = unplaced
    .slice(0, MOST_LINKS)
    .map(({ key, name }) => button(name, () => reveal(key), { class: "small" }));
  return (
    unplaced.length > 0 &&
    section(
      `${counted(unplaced.length, "city", "cities")} with no place`,
      h("p", { class: "muted note" }, "Drag each to where it belongs, or mend its name and look it up again."),
      h("div", { class: "row wrap" }, links),
    )
  );
}

/** @type {(game: Game, suggestion: Suggestion) => HTMLElement} */
function steps({ cities, routes, tickets, colors, map }, suggestion) {
  const unplaced = cities.filter(({ placed }) => !placed).length;
  const gray = routes.filter(({ color }) => color === colors[colors.length - 1].name).length;
  const canLookUp = unplaced > 0 && (map.onGlobe || unplaced === cities.length);
  /** @type {[boolean, string, string, false | [string, () => unknown]][]} */
  const rows = [
    [
      cities.length > 1 && !unplaced,
      "Cities",
      unplaced
        ? `${unplaced} with no place yet`
        : cities.length
          ? `${cities.length} on the map`
          : "Add them on the map",
      canLookUp && ["Find the towns", () => suggestion.ask("places")],
    ],
    [
      routes.length > 0,
      "Routes",
      routes.length ? counted(routes.length, "lane") : unplaced ? "After the cities" : "None yet",
      cities.length > 1 && !unplaced && ["Suggest routes", () => suggestion.ask("routes")],
    ],
    [
      gray < routes.length,
      "Colors",
      routes.length ? `${routes.length - gray} colored, ${gray} gray` : "After the routes",
      gray > 0 && ["Suggest colors", () => suggestion.ask("colors")],
    ],
    [
      tickets.length > 0,
      "Tickets",
      tickets.length ? `${tickets.length} in the deck` : "None yet",
      routes.length > 0 && ["Go to tickets", () => openTab("tickets")],
    ],
  ];
  const next = rows.findIndex(([isDone]) => !isDone);
  const items = rows.map(([isDone, title, text, action], place) =>
    h(
      "li",
      { class: "row" },
      h("span", { class: isDone ? "step done" : "step" }, isDone ? icon("check") : place + 1),
      h("span", { class: "grow" }, h("strong", {}, title), h("span", { class: "muted note" }, text)),
      action && button(action[0], action[1], { class: place === next ? "small primary" : "small" }),
    ),
  );
  return h("ol", { class: "steps stack" }, items);
}
