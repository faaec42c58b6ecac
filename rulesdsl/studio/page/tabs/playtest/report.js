/** A playtest's findings and figures. */

import { addressOf } from "../../core/api.js";
import { button, section } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { withCode } from "../../core/text.js";
import { reveal } from "../../shell/navigation.js";

/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {string} problem
 * @property {string} advice
 * @property {string | null} sureness
 * @property {string} kind What it is about.
 * @property {number[]} ids
 * @property {string | null} thing A key.
 *
 * @typedef {object} Result
 * @property {{game: import("../../core/types.js").Game, scenery: import("../../core/types.js").Scenery}} board
 * @property {string} summary
 * @property {string[]} cautions
 * @property {Finding[]} findings
 * @property {Finding[]} leads
 * @property {string[][]} figures
 * @property {string} figuresNote
 * @property {import("./heat.js").Heat} heat
 */

/** @type {(result: Result, chosen: Finding | null, choose: (finding: Finding) => void) => import("../../core/dom.js").Child[]} */
export function reportSections({ summary, cautions, findings, leads, figures, figuresNote }, chosen, choose) {
  /** @param {Finding} finding */
  const item = (finding) => {
    const { code, problem, advice, sureness, kind, ids, thing } = finding;
    const words = [h("b", {}, withCode(problem)), h("span", {}, withCode(advice))];
    const pressing = { name: problem, "aria-pressed": String(finding === chosen), onclick: () => choose(finding) };
    return h(
      "div",
      { class: "finding", "data-code": code },
      thing && ids.length ? h("button", pressing, words) : h("div", {}, words),
      h(
        "p",
        { class: "row" },
        sureness && h("span", { class: "chip" }, sureness),
        thing && button(`Edit the ${kind}`, () => reveal(thing), { class: "link", name: `edit ${problem}` }),
      ),
    );
  };
  const download = h(
    "a",
    { href: addressOf("playtest/report"), download: "", class: "row" },
    icon("download"),
    "The whole report, with charts",
  );
  return [
    section(
      "Result",
      h("p", {}, summary),
      cautions.map((caution) => h("p", { class: "muted" }, caution)),
      download,
    ),
    section("Findings", findings.length ? findings.map(item) : h("p", {}, "Nothing stands out from luck.")),
    leads.length > 0 && section("Worth a look", leads.map(item)),
    figures.length > 0 &&
      section(
        "Figures",
        h("p", { class: "muted" }, figuresNote),
        h(
          "dl",
          { class: "playtest-figures" },
          figures.map(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]),
        ),
      ),
  ];
}
