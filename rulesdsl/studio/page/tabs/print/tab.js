/** The Print tab: makes the board, cards and rules as files to print. */

import { addressOf } from "../../core/api.js";
import { checkbox, dropdown, emptyState, field, section } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { capitalized } from "../../core/text.js";
import { JobControl } from "../../shell/job.js";
import { notPlayable } from "../../shell/not-playable.js";

/** @typedef {{folder: string, version: string, files: string[][], notes: string[]}} Kit */

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a3", "A3"],
];
const FLAGS = {
  save_ink: "Save ink: leave land and sea white",
  all_cards: "Also print the cards that a standard box has",
  fresh: "Lay the board out afresh",
  background: "Put my picture behind the routes",
};

/** @type {import("../../core/types.js").Tab} */
export const printTab = { id: "print", title: "Print", create };

function create() {
  let [finished, revision] = [0, 0];
  /** @type {Record<string, boolean>} */
  const flags = {};
  const paper = dropdown("paper", "a4", PAPERS);
  const sides = ["width", "height"].map((name) =>
    h("input", { type: "number", name, min: 100, max: 5000, placeholder: "to fit" }),
  );
  const boxes = Object.fromEntries(
    Object.entries(FLAGS).map(([flag, label]) => [flag, checkbox(label, false, (on) => (flags[flag] = on))]),
  );

  function fields() {
    for (const side of sides) side.required = sides.some(({ value }) => value);
    if (!sides.every((side) => side.reportValidity())) return null;
    return {
      paper: paper.value,
      ...flags,
      ...Object.fromEntries(sides.map(({ name, value }) => [name, value || null])),
    };
  }

  const about = "The board at true size, whole and in tiles for your printer, with the tickets, cards and rules.";
  const preview = h("div", { class: "print-preview" }, emptyState("Ready for game night?", h("p", {}, about)));
  const outdated = h("p", { class: "banner", hidden: true }, "The game has changed since this kit was made.");
  const files = h("div", {});
  const job = new JobControl("print", "Make the kit", fields, (status) => {
    outdated.hidden = !status.outdated;
    if (status.finished === finished || !status.kit) return;
    finished = status.finished;
    refill(
      preview,
      h("img", { src: addressOf("print/file", { name: "board.svg", finished }), alt: "The printed board" }),
    );
    refill(files, kitFiles(status.kit));
  });
  const size = h(
    "div",
    { class: "columns" },
    field("Paper", paper),
    field("Width, mm", sides[0]),
    field("Height, mm", sides[1]),
  );
  const form = section("Print", size, h("div", { class: "print-flags" }, Object.values(boxes)), job.element);
  const bench = h("div", { class: "workbench print" }, preview, h("aside", { class: "panel" }, form, outdated, files));
  const element = h("div", { class: "tab-slot" });

  return {
    element,
    /** @param {import("../../core/types.js").State} state */
    update(state) {
      boxes.background.hidden = !state.picture;
      if (state.revision === revision) return;
      revision = state.revision;
      if (!state.playable) refill(element, notPlayable(state, "printed"));
      else if (!bench.parentNode) refill(element, bench);
      job.refresh();
    },
  };
}

/** @param {Kit} kit */
const kitFiles = ({ folder, version, files, notes }) =>
  section(
    `Version ${version}`,
    h(
      "ul",
      { class: "kit-files" },
      files.map(([name, what]) =>
        h(
          "li",
          {},
          h("a", { href: addressOf("print/file", { name }), download: name, class: "row" }, icon("download"), name),
          h("small", {}, capitalized(what)),
        ),
      ),
    ),
    notes.map((note) => h("p", {}, note)),
    h("p", { class: "muted" }, `The files are in ${folder}.`),
  );
