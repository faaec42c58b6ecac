/** What the compiler makes of a sentence: its faults, and how it was understood. */

import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { capitalized, sentence, withCode } from "../../core/text.js";

/** @import {Remark, Trial} from "./types.js" */

/** @type {(trial: Trial, mend: (text: string) => void) => import("../../core/dom.js").Child[]} */
export const trialReport = ({ problems, elsewhere, meaning }, mend) => [
  problems.map((problem) => remark(problem, mend)),
  meaning &&
    h(
      "div",
      { class: "understood stack" },
      h("h3", {}, "Understood as"),
      h("p", { class: "meaning" }, withCode(meaning.understood)),
      meaning.notes.length > 0 &&
        h(
          "ul",
          {},
          meaning.notes.map((note) => h("li", {}, withCode(note))),
        ),
    ),
  elsewhere.length > 0 && h("h3", {}, "What it would do to the rest of the game"),
  elsewhere.map((problem) => remark(problem, mend)),
];

/** @type {(remark: Remark, mend: (text: string) => void) => HTMLElement} */
const remark = ({ severity, message, help, excerpt, fixes }, mend) =>
  h(
    "div",
    { class: `problem ${severity}` },
    icon(severity),
    h(
      "div",
      {},
      h("p", { class: "message" }, h("span", { class: "unseen" }, `${severity}: `), withCode(sentence(message))),
      excerpt.length > 0 && h("code", {}, excerpt[0], h("mark", {}, excerpt[1] || " …"), excerpt[2]),
      help && h("p", { class: "help" }, withCode(capitalized(help))),
      h(
        "div",
        { class: "row wrap" },
        fixes.map(({ label, text }) =>
          button(capitalized(label), () => mend(text), { class: "small primary", icon: "wand", title: text }),
        ),
      ),
    ),
  );
