/** The list of clauses, the game's own and the inherited, beside the one being written. */

import { button } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { edit, select, store } from "../../core/store.js";
import { openCookbook } from "./cookbook.js";
import { ClauseEditor } from "./editor.js";

/** @import {Clause, Rules} from "./types.js" */

export function buildClauses() {
  /** @type {Rules | null} */
  let rules = null;
  const editor = new ClauseEditor(showList);
  const list = h("div", { class: "clause-list" });
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the clauses",
    oninput: showList,
  });
  const tools = h(
    "div",
    { class: "row section" },
    search,
    button("New", () => (select(null), editor.focus()), { class: "primary", icon: "plus", "aria-label": "New clause" }),
    button("Cookbook", openCookbook, { icon: "file" }),
  );
  const element = h("div", { class: "clauses" }, h("aside", {}, tools, list), editor.element);
  addEventListener("beforeunload", (event) => editor.drafts.size > 0 && event.preventDefault());

  /** @param {Clause} clause */
  const keyOf = ({ name }) => `clause:${name}`;

  function showList() {
    const wanted = search.value.toLowerCase();
    const clauses = rules?.clauses.filter(({ name, text }) => `${name} ${text}`.toLowerCase().includes(wanted)) ?? [];
    /** @param {Clause} clause */
    const groupOf = ({ inheritedFrom, isCheck }) =>
      inheritedFrom ? `${isCheck ? "Checks from" : "From"} ${inheritedFrom}` : "This game’s own";
    /** @param {Clause} clause */
    const rank = ({ inheritedFrom, isCheck }) => (inheritedFrom ? 1 + Number(isCheck) : 0);
    const groups = new Set(clauses.toSorted((one, other) => rank(one) - rank(other)).map(groupOf));
    const removed = (rules?.removed ?? []).map((name) =>
      h(
        "div",
        { class: "row left-out" },
        h("s", { class: "grow" }, name),
        button("Bring back", () => edit("restore-clause", { name }), { class: "link", name: `restore ${name}` }),
      ),
    );
    refill(
      list,
      [...groups].map((group) => [h("h3", {}, group), ...clauses.filter((each) => groupOf(each) === group).map(row)]),
      removed.length > 0 && [h("h3", {}, "Left out"), ...removed],
      clauses.length === 0 && h("p", { class: "empty" }, wanted ? "No clause has those words." : "No clauses yet."),
    );
  }

  /** @param {Clause} clause */
  function row(clause) {
    const key = keyOf(clause);
    const severities = store.state?.problems.filter(({ thing }) => thing === key).map(({ severity }) => severity) ?? [];
    const [worst] = severities.sort();
    return h(
      "button",
      { class: "clause", name: key, "aria-pressed": String(key === store.selection), onclick: () => select(key) },
      h(
        "b",
        { class: "row" },
        clause.name,
        worst && [icon(worst), h("span", { class: "unseen" }, worst)],
        editor.drafts.has(clause.name) && h("span", { class: "chip" }, "not saved"),
      ),
      h("span", {}, clause.text),
    );
  }

  /** @param {Rules} latest */
  function show(latest) {
    rules = latest;
    showList();
    editor.show(rules.clauses.find((clause) => keyOf(clause) === store.selection) ?? null);
    list.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }

  return { element, show };
}
