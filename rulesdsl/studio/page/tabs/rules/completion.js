/** A field for a sentence, with the words that may come next. */

import { h, refill } from "../../core/dom.js";
import { askingForLatest } from "./latest.js";

/** @import {Completion} from "./types.js" */

/** @type {(onChange: () => void, onEnter: () => void) => {input: HTMLTextAreaElement, words: HTMLElement, close: () => void}} */
export function sentenceField(onChange, onEnter) {
  /** @type {Completion[]} */
  let found = [];
  let active = -1;
  const request = askingForLatest("rules/complete", (answer) => show(answer ?? [], -1));
  const words = h("div", {
    id: "next-words",
    class: "next-words",
    role: "listbox",
    "aria-label": "Words that may come next",
    tabindex: -1,
  });
  const input = h("textarea", {
    name: "sentence",
    class: "sentence",
    rows: 2,
    maxlength: 2000,
    spellcheck: "false",
    placeholder: "when you claim a route, score 1 if its length is at least 5",
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-controls": words.id,
    oninput: () => (onChange(), ask()),
    onfocus: ask,
    onclick: ask,
    onkeyup: (/** @type {KeyboardEvent} */ { key }) =>
      ["ArrowLeft", "ArrowRight", "Home", "End"].includes(key) && ask(),
    onkeydown,
  });

  function ask() {
    found = []; // they were for other text
    request({ text: input.value.slice(0, input.selectionStart) });
  }

  /** @type {(completions: Completion[], place: number) => void} */
  function show(completions, place) {
    [found, active] = [completions, place];
    const options = found.map((each, at) =>
      h(
        "span",
        {
          id: `next-word-${at}`,
          role: "option",
          class: `word ${each.kind}`,
          title: each.kind,
          "aria-selected": String(at === active),
          onpointerdown: (/** @type {Event} */ event) => (event.preventDefault(), found.includes(each) && accept(each)),
        },
        each.word,
      ),
    );
    refill(words, options);
    input.setAttribute("aria-expanded", String(found.length > 0));
    input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Completion} completion */
  function accept({ text }) {
    const rest = input.value.slice(input.selectionStart).replace(/^[\p{L}\p{N}-]*\s*/u, "");
    input.focus();
    input.value = `${text} ${rest}`;
    input.setSelectionRange(text.length + 1, text.length + 1);
    onChange();
    ask();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key } = event;
    if (event.isComposing) return;
    if (key === "ArrowDown" && found.length) show(found, (active + 1) % found.length);
    else if (key === "ArrowUp" && active >= 0) show(found, active - 1);
    else if ((key === "Enter" || key === "Tab") && found[active]) accept(found[active]);
    else if (key === "Escape" && active >= 0) show(found, -1);
    else if (key === "Enter") onEnter();
    else return;
    event.preventDefault();
  }

  return { input, words, close: () => (request(null), show([], -1)) };
}
