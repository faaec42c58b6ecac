/** The parts that the forms for a city, a route and a ticket share. */

import { button, checkbox, field, fieldGroup, iconButton, numberInput } from "../../core/controls.js";
import { openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { edit, select, store } from "../../core/store.js";
import { capitalized } from "../../core/text.js";
import { problemList } from "../../shell/problems.js";
import { amountsInput } from "../rules/fields.js";
import { changeEntry, removeEntry } from "./things.js";

/** @import {Entry, Game} from "../../core/types.js" */
/** @import {Child} from "../../core/dom.js" */

/** @type {(game: Game, entry: Entry, noun: string, title: string, ...children: Child[]) => HTMLElement} */
export function entryForm(game, entry, noun, title, ...children) {
  const problems = store.state?.problems.filter(({ thing }) => thing === entry.key) ?? [];
  const inherited = `From “${entry.inheritedFrom}”. Your changes go in this game’s own files.`;
  return h(
    "section",
    { class: "section stack entry-form", "aria-label": `Selected ${noun}` },
    h(
      "header",
      { class: "row" },
      h("h2", { class: "grow" }, title),
      iconButton("trash", `Delete this ${noun}`, () => removeEntry(game, entry.key)),
      iconButton("close", "Close", () => select(null)),
    ),
    problems.length > 0 && problemList(problems),
    ...children,
    tagsAndNumbers(game, entry, noun),
    tokensField(game, entry),
    entry.inheritedFrom !== null && h("p", { class: "muted note" }, inherited),
  );
}

/** @type {(game: Game, entry: Entry, noun: string) => HTMLElement[]} */
function tagsAndNumbers(game, { key, tags, numbers }, noun) {
  // These change at once, so that a second click need not wait for the first to be saved.
  const [chosen, given] = [new Set(tags), new Map(Object.entries(numbers))];
  const boxes = game.tags[noun].map((tag) =>
    checkbox(tag, chosen.has(tag), (isOn) => {
      chosen[isOn ? "add" : "delete"](tag);
      changeEntry(key, { tags: chosen.size ? [...chosen] : null });
    }),
  );
  const inputs = game.numbers[noun].map((name) => {
    /** @param {number | null} value */
    const commit = (value) => {
      if (value === null) given.delete(name);
      else given.set(name, value);
      changeEntry(key, { numbers: given.size ? Object.fromEntries(given) : null });
    };
    return field(capitalized(name), numberInput(`number ${name}`, given.get(name) ?? null, commit));
  });
  const more = [
    button("New tag", () => declare(key, "tags", "A word for rules to pick it out by, such as “tunnel” or “port”."), {
      class: "link",
    }),
    button("New number", () => declare(key, "numbers", "A word for a figure that rules can read, such as “toll”."), {
      class: "link",
    }),
  ];
  return [
    fieldGroup("Tags and numbers", h("div", { class: "row wrap tags" }, boxes, more)),
    ...(inputs.length ? [h("div", { class: "numbers" }, inputs)] : []),
  ];
}

/** @type {(game: Game, entry: Entry) => HTMLElement | null} */
function tokensField(game, { key, tokens }) {
  if (!tokens || !game.tokens.length) return null;
  const example = `${game.tokens[0]}: 2`;
  const hints = { placeholder: `None. For example, ${example}`, title: `Names and numbers, as in ${example}` };
  /** @param {object | null} amounts */
  const commit = (amounts) => changeEntry(key, { tokens: amounts });
  return field("Tokens put here at set-up", amountsInput("tokens", tokens, commit, hints));
}

/** @type {(thing: string, heading: "tags" | "numbers", advice: string) => void} */
function declare(thing, heading, advice) {
  const input = h("input", { type: "text", required: true, maxlength: 40 });
  const run = () => input.reportValidity() && edit("declare", { thing, heading, word: input.value });
  const buttons = [{ label: "Cancel" }, { label: "Add", look: /** @type {const} */ ("primary"), run }];
  openDialog(heading === "tags" ? "New tag" : "New number", field(advice, input), buttons);
}
