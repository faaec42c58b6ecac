/** A suggestion, shown in the board's place until it is taken or left. */

import { post } from "../../core/api.js";
import { button, field, numberInput, section } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { edit, store } from "../../core/store.js";
import { sentence, withCode } from "../../core/text.js";
import { toast, toastError } from "../../core/toasts.js";

/** @import {Entry, Game, Scenery} from "../../core/types.js" */

/** @typedef {"places" | "routes" | "colors" | "tickets" | "points"} Step */
/** @typedef {{reasons: string[], diff: string, game: Game | null, scenery?: Scenery, number?: number}} Answer */

const VARIED = ["routes", "colors", "tickets"];

export class Suggestion {
  /** @type {{step: Step, seed: number, count: number | null, revision: number | undefined} | null} */
  #asked = null;
  /** @type {Answer | null} Null while it is being worked out. */
  answer = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Any change to the files ends it. */
  get isOpen() {
    return this.#asked !== null && this.#asked.revision === store.state?.revision;
  }

  /** The game as it would be. */
  get game() {
    return (this.isOpen && this.answer?.game) || null;
  }

  /** @type {(step: Step, seed?: number, count?: number | null) => Promise<void>} */
  async ask(step, seed = 1, count = null) {
    const asked = (this.#asked = { step, seed, count, revision: store.state?.revision });
    this.answer = null;
    this.#onChange();
    const answer = await post("suggestion", asked).catch(toastError);
    if (asked !== this.#asked) return;
    if (!answer) return this.leave();
    this.answer = answer;
    this.#onChange();
    /** @type {HTMLElement | null} */ (document.querySelector(".suggestion button"))?.focus();
  }

  leave() {
    this.#asked = null;
    this.#onChange();
  }

  /** @param {import("../../core/dom.js").Child} [details] */
  panel(details) {
    if (!this.#asked) return null;
    const { step, seed, count } = this.#asked;
    const { answer } = this;
    const leave = button(answer?.game ? "Leave it" : answer ? "Close" : "Cancel", () => this.leave());
    const take = async () => {
      if (await edit("take-suggestion", { number: answer?.number })) toast(`Took the suggested ${step}`);
    };
    const countInput = numberInput("count", count, (value) => this.ask(step, seed, value), { min: 1, max: 1000 });
    countInput.placeholder = "As many as suit the board";
    return [
      h(
        "section",
        { class: "section stack suggestion", "aria-label": "Suggestion" },
        h("h2", {}, `Suggested ${step}`),
        !answer && h("progress", { "aria-label": "Working" }),
        answer &&
          h("p", { class: "muted" }, answer.game ? "Nothing is saved until you take it." : "Nothing to change."),
        h(
          "div",
          { class: "row" },
          answer?.game && button("Take it", take, { class: "primary" }),
          answer?.game && VARIED.includes(step) && button("Try another", () => this.ask(step, seed + 1, count)),
          leave,
        ),
        answer && step === "tickets" && field("How many", countInput),
      ),
      answer &&
        section(
          "Why",
          h(
            "ul",
            { class: "reasons" },
            answer.reasons.map((text) => h("li", {}, withCode(sentence(text)))),
          ),
        ),
      details && h("div", {}, details),
      answer?.diff &&
        h("details", { class: "section" }, h("summary", {}, "The edit to your files"), diffOf(answer.diff)),
    ];
  }
}

/** @param {string} diff */
function diffOf(diff) {
  const lines = diff.split("\n").map((line) => h(line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span", {}, line));
  return h("pre", { class: "diff", tabindex: 0 }, lines);
}

/**
 * Those of `after` that are new, or that `describe` tells apart from what they were.
 * @template {Entry} Item
 * @param {Item[]} before
 * @param {Item[]} after
 * @param {(item: Item) => unknown[]} describe
 */
export function altered(before, after, describe) {
  const old = new Set(before.map((item) => JSON.stringify([item.key, describe(item)])));
  return after.filter((item) => !old.has(JSON.stringify([item.key, describe(item)])));
}
