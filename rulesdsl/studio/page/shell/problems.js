/** What lint found, with its fixes. */

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { edit } from "../core/store.js";
import { capitalized, counted, sentence, withCode } from "../core/text.js";
import { editFile } from "./file-dialog.js";
import { reveal } from "./navigation.js";

/** @import {Problem} from "../core/types.js" */

const MOST_SHOWN = 100;
const LACKS = ["empty-map", "too-few-tickets"];

/**
 * Whether it only says that a draft has no routes or tickets yet. The tabs say that more kindly than lint does.
 * @type {(game: import("../core/types.js").Game, problem: Problem) => boolean}
 */
export const isALack = ({ routes, tickets }, { code, excerpt }) =>
  (!routes.length || !tickets.length) && (LACKS.includes(code) || excerpt.join("") === "cities: []");

/**
 * Errors come first.
 * @param {Problem[]} problems
 * @param {{showsPlace?: boolean, leadsToThing?: boolean}} [options] With `showsPlace`, each quotes its line too.
 */
export function problemList(problems, { showsPlace = false, leadsToThing = showsPlace } = {}) {
  const ordered = problems.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return h(
    "ul",
    { class: "problems" },
    ordered.slice(0, MOST_SHOWN).map((problem) => problemItem(problem, showsPlace, leadsToThing)),
    problems.length > MOST_SHOWN && h("li", { class: "muted" }, counted(problems.length - MOST_SHOWN, "more problem")),
  );
}

/** @type {(problem: Problem, showsPlace: boolean, leadsToThing: boolean) => HTMLElement} */
function problemItem(problem, showsPlace, leadsToThing) {
  const { thing, file, line, excerpt } = problem;
  const open = () => editFile(file, line);
  const place = `${file}, line ${line}`;
  return h(
    "li",
    { class: `problem ${problem.severity}`, "data-code": problem.code },
    icon(problem.severity),
    h(
      "div",
      {},
      h(
        "p",
        { class: "message" },
        h("span", { class: "unseen" }, `${problem.severity}: `),
        withCode(sentence(problem.message)),
      ),
      problem.help && h("p", { class: "help" }, withCode(sentence(problem.help))),
      showsPlace && excerpt.join("") && h("code", {}, excerpt[0], h("mark", {}, excerpt[1]), excerpt[2]),
      h(
        "div",
        { class: "row wrap" },
        problem.fixes.map(({ id, label }) =>
          button(capitalized(label), () => edit("fix", { id }), { class: "small primary", icon: "wand" }),
        ),
        leadsToThing && thing && button("Show", () => reveal(thing) || open(), { class: "small" }),
        problem.own ? button(place, open, { class: "link" }) : h("span", { class: "muted" }, place),
      ),
    ),
  );
}
