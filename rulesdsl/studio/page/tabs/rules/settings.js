/** game.yaml as a form. */

import { button, checkbox, dropdown, numberInput, textInput } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { edit } from "../../core/store.js";
import { amountRows, amountsInput, wordsInput } from "./fields.js";

/** @import {Child} from "../../core/dom.js" */
/** @typedef {(name: string, value: any, set: (value: unknown, key?: string) => unknown) => Child} Control */

const RESTS = [
  ["deck", "Under the deck"],
  ["box", "Out of the game"],
  ["shuffle", "Shuffled into the deck"],
  ["shuffle-under", "Shuffled, under the deck"],
  ["discard", "Face up on the table"],
];
const REFILLS = [
  ["any", "Any face-up place"],
  ["own", "Only its own places"],
  ["none", "Nothing"],
];
const NOUNS = ["city", "route", "ticket", "card", "token", "region"];

/** @type {Control} */
const number = (name, value, set) => numberInput(name, value, set, { min: 0 });
/** @type {Control} */
const words = (name, value, set) => wordsInput(name, value, set, { placeholder: "none" });
/** @type {Control} */
const flag = (name, value, set) => checkbox(name, Boolean(value), set);
/** @type {Control} */
const most = (name, value, set) =>
  value && typeof value === "object"
    ? amountsInput(name, value, set)
    : numberInput(name, value, set, { placeholder: "all" });
/** @type {(noun?: string) => Control} */
const amounts = (noun) => (name, value, set) => amountRows(name, value, (key, amount) => set(amount, key), noun);
/** @type {(options: string[][]) => Control} */
const choice = (options) => (name, value, set) => dropdown(name, value ?? options[0][0], options, set);

/** @param {import("./types.js").Rules} rules */
export function settingsForm({ settings, ownSettings, entries }) {
  /** @type {(label: string, path: string[], control: Control) => HTMLElement} */
  function setting(label, path, control) {
    const name = path.join(".");
    const value = path.reduce((inner, key) => inner?.[key], settings);
    /** @type {(value: unknown, key?: string) => unknown} */
    const set = (value, key) => edit("set-setting", { keys: key === undefined ? path : [...path, key], value });
    const isOwn = name !== "name" && ownSettings.some((own) => own === name || own.startsWith(`${name}.`));
    const reset = { class: "link end", name: `reset ${name}`, title: "Take it out of this game’s file" };
    const made = control(name, value, set);
    if (made instanceof HTMLInputElement || made instanceof HTMLSelectElement) made.setAttribute("aria-label", label);
    if (control === flag && made instanceof HTMLElement) made.lastChild?.replaceWith(label);
    return h(
      "div",
      { class: "field", role: "group", "aria-label": label },
      h("span", { class: "row" }, control !== flag && label, isOwn && button("Reset", () => set(null), reset)),
      made,
    );
  }

  /** @type {(title: string, ...fields: Child[]) => HTMLElement} */
  const card = (title, ...fields) =>
    h("section", { class: "card stack", "aria-label": title }, h("h2", {}, title), ...fields);
  /** @type {(...fields: Child[]) => HTMLElement} */
  const pair = (...fields) => h("div", { class: "columns" }, ...fields);
  /** @param {string} when */
  const deal = (when) => [
    pair(
      setting("Tickets drawn", [when, "tickets", "draw"], number),
      setting("Fewest kept", [when, "tickets", "keep"], number),
      setting("Most kept", [when, "tickets", "most"], most),
    ),
    setting("Tickets not kept go", [when, "tickets", "rest"], choice(RESTS)),
    setting("More tickets, by tag", [when, "tickets", "also"], amounts("tag")),
    setting("The player picks how many from each pile", [when, "tickets", "split"], flag),
  ];

  return h(
    "div",
    { class: "setting-cards" },
    card(
      "The box",
      setting("Name", ["name"], (name, value, set) => textInput(name, value, set, { required: true })),
      pair(setting("Fewest players", ["players", "min"], number), setting("Most players", ["players", "max"], number)),
      setting("Colors", ["colors"], words),
      setting("Each player’s pieces", ["pieces"], amounts("kind of piece")),
      setting("Each player’s buildings", ["buildings"], amounts("building")),
      setting("Tags that make a pile of tickets", ["ticket-piles"], words),
    ),
    card(
      "Set-up",
      pair(
        setting("Cards dealt", ["setup", "hand"], amounts()),
        setting("Cards face up", ["setup", "display"], amounts()),
      ),
      setting("Named cards in each hand", ["setup", "cards"], amounts("card")),
      setting("Pieces that a player starts with", ["setup", "pieces"], number),
      deal("setup"),
    ),
    card(
      "A turn",
      setting("Cards taken", ["turn", "picks"], number),
      deal("turn"),
      setting("Buildings that take a turn", ["turn", "build"], (name, value, set) =>
        wordsInput(name, value, set, { placeholder: "all" }),
      ),
      entries.decks.map(({ name }) => [
        setting(`The ${name} deck refills`, ["decks", name, "refill"], choice(REFILLS)),
        setting(`Everyone sees who holds ${name} cards`, ["decks", name, "open"], flag),
      ]),
    ),
    card(
      "Tags",
      NOUNS.map((noun) => setting(`Tags of a ${noun}`, ["tags", noun], words)),
    ),
    card(
      "Numbers",
      NOUNS.map((noun) => setting(`Numbers on a ${noun}`, ["numbers", noun], words)),
    ),
  );
}
