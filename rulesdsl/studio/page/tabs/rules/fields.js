/** Fields for the lists and mappings of the YAML files. An empty one gives null. */

import { button, field, iconButton, numberInput, textInput } from "../../core/controls.js";
import { openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { toastError } from "../../core/toasts.js";

/** @param {string} text */
const itemsOf = (text) => text.split(/[,\s]+/).filter(Boolean);

/** @type {(name: string, value: unknown, commit: (words: string[] | null) => unknown, more?: object) => HTMLElement} */
export const wordsInput = (name, value, commit, more = {}) =>
  textInput(name, [value ?? []].flat().join(", "), (text) => commit(text.trim() ? itemsOf(text) : null), more);

/** @type {(name: string, value: unknown, commit: (numbers: number[] | null) => unknown, more?: object) => HTMLElement} */
export const numbersInput = (name, value, commit, more = {}) =>
  wordsInput(name, value, (words) => commit(words && words.map(Number)), {
    pattern: "[\\s,]*(-?\\d+[\\s,]*)*",
    title: "Whole numbers, as in 10, 5, 2",
    ...more,
  });

/** @type {(name: string, value: unknown, commit: (colors: string | string[] | null) => unknown, more?: object) => HTMLElement} */
export const colorsInput = (name, value, commit, more = {}) =>
  wordsInput(name, value, (words) => commit(String(words) === "all" ? "all" : words), { placeholder: "none", ...more });

/** @type {(name: string, value: object | undefined, commit: (amounts: object | null) => unknown, more?: object) => HTMLElement} */
export function amountsInput(name, value, commit, more = {}) {
  const shown = Object.entries(value ?? {}).map(([key, amount]) => `${key}: ${amount}`);
  /** @param {string} text */
  const read = (text) =>
    [...text.matchAll(/([^,:]+):\s*(-?\d+)/g)].map(([, key, amount]) => [key.trim(), Number(amount)]);
  return textInput(name, shown.join(", "), (text) => commit(text.trim() ? Object.fromEntries(read(text)) : null), {
    pattern: "\\s*([^,:]+:\\s*-?\\d+\\s*,?\\s*)*",
    title: "Names and numbers, as in toll: 2, cost: 1",
    ...more,
  });
}

/**
 * A number for each name.
 * @type {(name: string, amounts: Record<string, number>, commit: (key: string, amount: number | null) => unknown, noun?: string) => HTMLElement}
 * With a `noun`, names can be added and removed.
 */
export const amountRows = (name, amounts, commit, noun) =>
  h(
    "div",
    { class: "amounts" },
    Object.entries(amounts).map(([key, amount]) =>
      h(
        "div",
        { class: "row" },
        h("span", { class: "grow" }, key),
        numberInput(`${name} ${key}`, amount, (value) => commit(key, value), {
          "aria-label": `${name}: ${key}`,
          required: true,
        }),
        noun && iconButton("close", `Remove ${key}`, () => commit(key, null)),
      ),
    ),
    noun && addButton(noun, Object.keys(amounts), (key) => commit(key, 1)),
  );

/** @type {(noun: string, taken: string[], add: (name: string) => unknown, label?: string) => HTMLElement} Asks for a name first. */
export function addButton(noun, taken, add, label = "Name") {
  function ask() {
    const input = h("input", { type: "text", required: true, maxlength: 100, autocomplete: "off" });
    const run = () => {
      const name = input.value.trim();
      if (!taken.some((each) => each.toLowerCase() === name.toLowerCase())) return input.reportValidity() && add(name);
      toastError(`there is already a ${noun} “${name}”`);
      return false;
    };
    openDialog(`Add a ${noun}`, field(label, input), [{ label: "Cancel" }, { label: "Add", look: "primary", run }]);
  }
  return button(`Add a ${noun}`, ask, { class: "small", icon: "plus" });
}

/** @type {(mapping: object, key: string, value: unknown) => object} A copy. Null or false drops the key. */
export const withKey = (mapping, key, value) =>
  Object.fromEntries(
    Object.entries({ ...mapping, [key]: value }).filter(
      ([each]) => each !== key || (value !== null && value !== false),
    ),
  );
