/** The panel while nothing is selected: what to do next, and what is wrong. */

import { button, section } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { store } from "../../core/store.js";
import { counted, sentence, titleOf } from "../../core/text.js";
import { openTab, reveal } from "../../shell/navigation.js";
import { problemList } from "../../shell/problems.js";
import { lanesOf } from "../editing/things.js";

/** @import {Game, Problem, State} from "../../core/types.js" */
/** @import {Suggestion} from "../editing/suggestion.js" */

const MOST_TIGHT = 30;
const LACKS = ["empty-map", "too-few-tickets"];

/** @type {(state: State, game: Game, suggestion: Suggestion) => import("../../core/dom.js").Leaf[]} */
export function overview(state, game, suggestion) {
  const tight = store.scenery?.tight ?? [];
  const isDraft = !game.routes.length || !game.tickets.length;
  // The steps tell a draft what it lacks more kindly than lint does.
  /** @param {Problem} problem */
  const isALack = ({ code, excerpt }) => isDraft && (LACKS.includes(code) || excerpt.join("") === "cities: []");
  const problems = state.problems.filter((problem) => !isALack(problem) && !problem.thing?.startsWith("ticket:"));
  const links = tight.slice(0, MOST_TIGHT).map(({ thing, message }) => {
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
    tight.length > 0 &&
      section(
        `${counted(tight.length, "route")} too tight at true size`,
        h("p", { class: "muted note" }, "Printing will move their cities apart, unless you do."),
        h("div", { class: "row wrap" }, links),
      ),
  ];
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
      routes.length ? counted(routes.length, "lane") : "None yet",
      cities.length > 1 && ["Suggest routes", () => suggestion.ask("routes")],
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
