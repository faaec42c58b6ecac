/** The Rules tab: clauses, and forms for the settings, decks, tables and tokens. */

import { get } from "../../core/api.js";
import { segmented } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { store } from "../../core/store.js";
import { toastError } from "../../core/toasts.js";
import { buildClauses } from "./clauses.js";
import { entriesForm } from "./entries.js";
import { settingsForm } from "./settings.js";

/** @import {State} from "../../core/types.js" */
/** @import {Rules} from "./types.js" */

/** @type {Record<string, (rules: Rules) => HTMLElement[]>} */
const FORMS = {
  Settings: (rules) => [settingsForm(rules)],
  Decks: (rules) => [entriesForm(rules, "decks")],
  Tables: (rules) => [entriesForm(rules, "tables"), entriesForm(rules, "prizes")],
  Tokens: (rules) => [entriesForm(rules, "tokens"), entriesForm(rules, "spots")],
};

/** @type {import("../../core/types.js").Tab} */
export const rulesTab = { id: "rules", title: "Rules", shows: ["clause"], create };

function create() {
  let part = "Clauses";
  /** @type {Rules | null} */
  let rules = null;
  /** @type {State | null} */
  let fetchedFor = null;
  /** @type {string | null} */
  let selection = null;
  let isFetching = false;
  const clauses = buildClauses();
  const parts = h("div", { class: "rules-parts" });
  const forms = h("div", { class: "page stack rules-forms" });
  const element = h("div", { class: "rules" }, parts, clauses.element, forms);

  /** @param {string} [next] */
  function show(next = part) {
    if (next !== part) forms.scrollTop = 0;
    part = next;
    selection = store.selection;
    refill(
      parts,
      segmented(
        "Part of the rules",
        part,
        ["Clauses", ...Object.keys(FORMS)].map((name) => [name, name]),
        show,
      ),
    );
    [clauses.element.hidden, forms.hidden] = [part in FORMS, !(part in FORMS)];
    if (rules && part in FORMS) refill(forms, FORMS[part](rules));
    else if (rules) clauses.show(rules);
  }

  return {
    element,
    /** @param {State} state */
    async update(state) {
      if (state === fetchedFor) return void (selection !== store.selection && !isFetching && show());
      [fetchedFor, isFetching] = [state, true];
      const latest = await get("rules").catch(toastError);
      if (state !== fetchedFor) return;
      isFetching = false;
      if (store.saving) return; // the answer to that edit brings another update
      rules = latest ?? rules;
      show();
    },
    reveal: () => show("Clauses"),
  };
}
