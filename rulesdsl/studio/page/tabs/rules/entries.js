/** Forms for what is listed by name: decks, tables, prizes, tokens and spots. */

import { button, checkbox, dropdown, field, iconButton, numberInput, textInput } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { edit } from "../../core/store.js";
import { addButton, amountsInput, colorsInput, numbersInput, withKey, wordsInput } from "./fields.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Rules} from "./types.js" */
/** @typedef {(name: string, value: any, change: (update: (value: any) => unknown) => unknown) => Child} Form */
/** @typedef {[string, string, (name: string, value: any, commit: (value: any) => unknown, more: object) => HTMLElement]} Column */

/** @type {Column[2]} */
const tick = (name, value, commit, more) =>
  h("input", { type: "checkbox", name, checked: value === true, onchange: () => commit(!value), ...more });

/** @type {Column[]} */
const LABELS = [
  ["tags", "Tags", wordsInput],
  ["numbers", "Numbers", amountsInput],
];
/** @type {Column[]} */
const CARD = [
  ["face", "Face", textInput],
  ["colors", "Colors, or “all”", colorsInput],
  ["count", "Copies of each", numberInput],
  ["value", "Worth", (name, value, commit, more) => numberInput(name, value, commit, { placeholder: 1, ...more })],
  ["wild", "Wild", tick],
  ...LABELS,
];
/** @type {Column[]} */
const TOKEN = [
  ["bank", "In the bank", numberInput],
  ["each", "Each player has", numberInput],
  ["colors", "Colors, or “all”", colorsInput],
  ["prizes", "Prizes by place", numbersInput],
  ...LABELS,
];

/** @typedef {{name: string, title?: string, fields: any, set: (key: string, value: unknown) => unknown, remove?: () => unknown}} Row */

/** @type {(columns: Column[], rows: Row[]) => HTMLElement} */
function grid(columns, rows) {
  const isTitled = rows[0]?.title !== undefined;
  const line = (/** @type {Row} */ { name, title, fields, set, remove }) =>
    h(
      "tr",
      {},
      isTitled && h("td", {}, title),
      columns.map(([key, label, control]) =>
        h(
          "td",
          {},
          control(`${name} ${key}`, fields[key] ?? null, (value) => set(key, value), {
            "aria-label": `${name}: ${label}`,
          }),
        ),
      ),
      h("td", {}, remove && iconButton("close", `Remove ${name}`, remove)),
    );
  const headings = [isTitled && h("th", {}, "Sort"), ...columns.map(([, label]) => h("th", {}, label)), h("th", {})];
  return h("table", { class: "form-grid" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows.map(line)));
}

/** @type {Form} */
function deckForm(name, cards, change) {
  /** @type {Row[]} */
  const rows = [cards].flat().map((fields, place) => ({
    name: `${name} card ${place + 1}`,
    fields,
    set: (key, value) => change((all) => all.with(place, withKey(all[place], key, value))),
    remove: cards.length > 1 ? () => change((all) => all.toSpliced(place, 1)) : undefined,
  }));
  const add = (/** @type {string} */ face) => change((all) => [...all, { face, colors: "all", count: 2 }]);
  return [grid(CARD, rows), h("div", {}, addButton("card", [], add, "What its face shows"))];
}

/** @type {Form} */
function tableForm(name, rows, change) {
  const keys = Object.keys(rows).sort((one, other) => parseInt(one) - parseInt(other));
  const cell = (/** @type {string} */ key) =>
    field(
      key,
      numberInput(`${name} ${key}`, rows[key], (value) => change((all) => withKey(all, key, value))),
    );
  const add = (/** @type {string} */ key) => change((all) => withKey(all, key, 0));
  return [
    h("div", { class: "table-cells" }, keys.map(cell)),
    h(
      "div",
      { class: "row" },
      addButton("row", keys, add, "For which number? 7+ means 7 or more"),
      h("span", { class: "muted" }, "Empty a row to remove it."),
    ),
  ];
}

/** @type {Form} */
function prizesForm(name, prizes, change) {
  if (Array.isArray(prizes)) {
    return field(
      "Points for first place, second and so on",
      numbersInput(name, prizes, (list) => change(() => list), { required: true }),
    );
  }
  const add = (/** @type {string} */ players) => change((all) => withKey(all, players, [10]));
  const lists = Object.entries(prizes).map(([players, list]) =>
    field(
      `With ${players} players`,
      numbersInput(`${name} ${players}`, list, (value) => change((all) => withKey(all, players, value))),
    ),
  );
  return [
    h("div", { class: "columns" }, lists),
    h("div", {}, addButton("number of players", Object.keys(prizes), add, "How many?")),
  ];
}

/** @param {any} token A bare number is how many the bank has. */
const spelt = (token) => (typeof token === "number" ? { bank: token } : { ...token });

/** @type {Form} */
function tokenForm(name, token, change) {
  const kind = spelt(token);
  /** @type {(key: string, value: unknown) => unknown} */
  const set = (key, value) => change((old) => withKey(spelt(old), key, value));
  /** @type {(sort: string, update: (old: object) => unknown) => unknown} */
  const setSort = (sort, update) =>
    change((old) => {
      const sorts = withKey(old.sorts ?? {}, sort, update(spelt(old.sorts?.[sort])));
      return withKey(spelt(old), "sorts", Object.keys(sorts).length ? sorts : null);
    });
  /** @type {Row[]} */
  const sorts = Object.entries(kind.sorts ?? {}).map(([sort, fields]) => ({
    name: `${sort} ${name}`,
    title: sort,
    fields: spelt(fields),
    set: (key, value) => setSort(sort, (old) => withKey(old, key, value)),
    remove: () => setSort(sort, () => null),
  }));
  const views = [
    ["open", "Everyone sees them"],
    ["counted", "Rivals see how many, but not which"],
    ["secret", "Rivals see nothing"],
  ];
  const setView = (/** @type {string} */ view) =>
    change((old) => withKey(withKey(spelt(old), "secret", view === "secret"), "counted", view === "counted"));
  const view = dropdown(`${name} seen`, kind.secret ? "secret" : kind.counted ? "counted" : "open", views, setView);
  view.setAttribute("aria-label", `Who sees ${name}`);
  return [
    grid(TOKEN, [{ name, title: sorts.length ? "every sort" : undefined, fields: kind, set }, ...sorts]),
    h(
      "div",
      { class: "row" },
      h("div", {}, view),
      addButton("sort", Object.keys(kind.sorts ?? {}), (sort) => setSort(sort, () => 1)),
    ),
  ];
}

/** @type {Form} */
const spotForm = (name, spot, change) =>
  checkbox(`Every player has a ${name}`, Boolean(spot?.each), (each) => change(() => (each ? { each } : {})));

/** @type {Record<string, {title: string, noun: string, about: string, form: Form, first: (name: string) => unknown}>} */
const SECTIONS = {
  decks: {
    title: "Decks",
    noun: "deck",
    about: "How many are dealt and turned up is under Settings.",
    form: deckForm,
    first: (face) => [{ face, colors: "all", count: 4 }],
  },
  tables: {
    title: "Tables",
    noun: "table",
    about: "A clause reads one, as in “score route-points for its length”.",
    form: tableForm,
    first: () => ({ 0: 0, "1+": 1 }),
  },
  prizes: {
    title: "Prizes",
    noun: "list of prizes",
    about: "Points for places in a ranking.",
    form: prizesForm,
    first: () => [10, 5],
  },
  tokens: {
    title: "Tokens",
    noun: "token",
    about: "Coins, passengers, shares: whatever clauses hand about.",
    form: tokenForm,
    first: () => ({ bank: 20 }),
  },
  spots: {
    title: "Spots",
    noun: "spot",
    about: "Named places where tokens and cards can lie.",
    form: spotForm,
    first: () => ({}),
  },
};

/** @type {(rules: Rules, section: string) => HTMLElement} */
export function entriesForm({ entries }, section) {
  const { title, noun, about, form, first } = SECTIONS[section];
  /** @type {(name: string, value: unknown) => unknown} */
  const write = (name, value) => edit("set-entry", { section, name, value });
  const cards = entries[section].map((entry) =>
    h(
      "section",
      { class: "card stack", "aria-label": entry.name },
      h(
        "div",
        { class: "row" },
        h("h2", {}, entry.name),
        entry.inheritedFrom && h("span", { class: "chip" }, `From ${entry.inheritedFrom}`),
        button(entry.inheritedFrom ? "Leave it out" : "Delete", () => write(entry.name, null), {
          class: "small danger end",
          name: `remove ${entry.name}`,
        }),
      ),
      // Each change builds on the last, which the server may not have answered yet.
      form(entry.name, entry.value, (update) => write(entry.name, (entry.value = update(entry.value)))),
    ),
  );
  const add = addButton(
    noun,
    entries[section].map(({ name }) => name),
    (name) => write(name, first(name)),
  );
  return h(
    "div",
    { class: "stack entry-forms" },
    h("div", { class: "row" }, h("h2", {}, title), h("span", { class: "muted grow" }, about), add),
    cards,
  );
}
