/** Writes one clause. Nothing reaches the files until it is saved, and a draft outlasts a look at another clause. */

import { get } from "../../core/api.js";
import { button, field } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { edit, store } from "../../core/store.js";
import { toastError } from "../../core/toasts.js";
import { sentenceField } from "./completion.js";
import { askingForLatest } from "./latest.js";
import { trialReport } from "./trial.js";

/** @import {Clause} from "./types.js" */
/** @typedef {{name: string, text: string, wording: string}} Words */

const TYPING_PAUSE_MS = 250;
const BLANK = { name: "", text: "", wording: "" };

export class ClauseEditor {
  /** @type {Clause | null} Null for a new one. */
  #clause = null;
  /** @type {Map<string, Words & {wasText?: string}>} By the clause's name; "" is the new one. */
  drafts = new Map();
  #timer = 0;
  #request = askingForLatest("rules/try", (trial) => this.#showTrial(trial));
  #heading = h("div", { class: "row" });
  #name = h("input", {
    type: "text",
    name: "clause name",
    maxlength: 100,
    autocomplete: "off",
    placeholder: "long-haul",
    oninput: () => this.#typed(),
  });
  #sentence = sentenceField(
    () => this.#typed(),
    () => this.#save(),
  );
  #wording = h("input", {
    type: "text",
    name: "wording",
    maxlength: 2000,
    autocomplete: "off",
    oninput: () => this.#typed(),
  });
  #buttons = h("div", { class: "row" });
  #report = h("div", { class: "stack", "aria-live": "polite" });
  #example = h("div", {});
  element = h(
    "section",
    { class: "clause-editor stack", "aria-label": "Clause" },
    this.#heading,
    h(
      "div",
      { class: "clause-names" },
      field("Name", this.#name),
      field("Your own words for the printed rules, if you like", this.#wording),
    ),
    field("Sentence. ↓ picks a word that may come next; Enter saves", this.#sentence.input),
    this.#sentence.words,
    this.#buttons,
    this.#report,
    this.#example,
  );

  /** @param {() => void} onDraft Called when a clause gains or loses unsaved words. */
  constructor(onDraft) {
    this.onDraft = onDraft;
  }

  /** @param {Clause | null} clause */
  show(clause) {
    if (clause?.name !== this.#clause?.name) {
      this.#sentence.close();
      refill(this.#report);
      refill(this.#example);
    }
    this.#clause = clause;
    const words = this.drafts.get(this.#key) ?? clause ?? BLANK;
    if (this.#name.value !== words.name) this.#name.value = words.name;
    if (this.#sentence.input.value !== words.text) this.#sentence.input.value = words.text;
    if (this.#wording.value !== words.wording) this.#wording.value = words.wording;
    this.#name.readOnly = Boolean(clause?.inheritedFrom);
    refill(
      this.#heading,
      h("h2", {}, clause?.name ?? "A new clause"),
      clause?.inheritedFrom &&
        h("span", { class: "chip" }, `From ${clause.inheritedFrom}. A change goes in this game’s own file`),
    );
    this.#showButtons();
    this.#try();
  }

  focus() {
    this.#sentence.input.focus();
  }

  get #key() {
    return this.#clause?.name ?? "";
  }

  /** @returns {Words} */
  get #words() {
    return { name: this.#name.value, text: this.#sentence.input.value, wording: this.#wording.value };
  }

  #typed() {
    const [words, saved, draft] = [this.#words, this.#clause ?? BLANK, this.drafts.get(this.#key)];
    const isSame = words.name === saved.name && words.text === saved.text && words.wording === saved.wording;
    if (isSame) this.drafts.delete(this.#key);
    else this.drafts.set(this.#key, { ...words, wasText: draft?.wasText ?? saved.text });
    if (isSame === Boolean(draft)) this.onDraft();
    this.#showButtons();
    this.#request(null);
    this.#report.setAttribute("aria-busy", "true");
    refill(this.#example);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#try(), TYPING_PAUSE_MS);
  }

  #try() {
    const { name, text } = this.#words;
    this.#request(text.trim() ? { name, text, was: this.#clause?.name } : null);
    if (!text.trim()) this.#showTrial(null);
  }

  /** @param {import("./types.js").Trial | null} trial */
  #showTrial(trial) {
    this.#report.setAttribute("aria-busy", "false");
    /** @param {string} mended */
    const mend = (mended) => {
      this.#sentence.input.value = mended;
      this.#typed();
      this.focus();
    };
    refill(this.#report, ...(trial ? trialReport(trial, mend) : []));
    const canShow = this.#clause && !this.#clause.isCheck && store.state?.playable && !this.drafts.has(this.#key);
    refill(
      this.#example,
      canShow && button("Show an example from a game", () => this.#showExample(), { class: "link" }),
    );
  }

  async #showExample() {
    const clause = this.#clause;
    refill(this.#example, h("p", { class: "muted" }, "Playing a few games…"));
    const answer = await get("rules/example", { name: this.#key }).catch(toastError);
    if (clause === this.#clause)
      refill(this.#example, answer && h("p", { role: "status" }, answer.example ?? "No example came up."));
  }

  #showButtons() {
    const clause = this.#clause;
    const isChanged = this.drafts.has(this.#key);
    const discard = () => (this.drafts.delete(this.#key), this.show(clause), this.onDraft());
    const remove = () => (this.drafts.delete(this.#key), edit("remove-clause", { name: this.#key }));
    refill(
      this.#buttons,
      button(clause ? "Save" : "Add the clause", () => this.#save(), { class: "primary", disabled: !isChanged }),
      isChanged && button("Discard", discard),
      isChanged && h("span", { class: "muted" }, "Not saved yet"),
      clause &&
        button(clause.inheritedFrom ? "Leave it out" : "Delete", remove, { class: "danger end", icon: "trash" }),
    );
  }

  async #save() {
    const key = this.#key;
    const draft = this.drafts.get(key);
    if (!draft?.text.trim()) return this.focus();
    if (!draft.name.trim())
      return (this.#name.focus(), toastError("give the clause a name: score sheets and refusals show it"));
    if (await edit("set-clause", { ...draft, was: this.#clause?.name })) {
      if (this.drafts.get(key) === draft) this.drafts.delete(key);
      this.onDraft();
    } else {
      draft.wasText = this.#clause?.text;
    }
  }
}
