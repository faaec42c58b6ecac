/** The controls that forms are made of. Each `name` lets `refill` keep the focus. */

import { h, isBeingReplaced, svg } from "./dom.js";
import { icon } from "./icons.js";

/** @import {Attributes, Child} from "./dom.js" */

/** @type {(label: string, onclick: () => unknown, more?: Attributes & {icon?: import("./icons.js").IconName}) => HTMLButtonElement} */
export function button(label, onclick, { icon: name, ...attributes } = {}) {
  return h("button", { type: "button", name: label, onclick, ...attributes }, name && icon(name), label);
}

/** @type {(name: import("./icons.js").IconName, label: string, onclick: () => unknown, more?: Attributes) => HTMLButtonElement} */
export function iconButton(name, label, onclick, attributes = {}) {
  const all = { type: "button", class: "icon-button", name: label, title: label, "aria-label": label, onclick };
  return h("button", { ...all, ...attributes }, icon(name));
}

/** @type {(label: string, control: Child) => HTMLLabelElement} */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @type {(label: string, ...controls: Child[]) => HTMLElement} For several controls under one label. */
export const fieldGroup = (label, ...controls) =>
  h("div", { class: "field", role: "group", "aria-label": label }, h("span", {}, label), ...controls);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) =>
  h("section", { class: "section stack", "aria-label": title }, h("h3", {}, title), ...children);

/**
 * It commits on Enter, and on leaving it. Escape puts the old text back, and returns to the board.
 * @type {(name: string, value: string, commit: (value: string) => unknown, more?: Attributes) => HTMLInputElement}
 */
export function textInput(name, value, commit, attributes = {}) {
  const finish = () => {
    if (isBeingReplaced() || input.value === input.defaultValue || !input.reportValidity()) return;
    input.defaultValue = input.value;
    commit(input.value);
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Enter") finish();
    if (event.key !== "Escape") return;
    input.value = input.defaultValue;
    /** @type {HTMLElement | null | undefined} */ (
      input.closest(".workbench")?.querySelector(".board-canvas")
    )?.focus();
  };
  const usual = { type: "text", autocomplete: "off", spellcheck: "false", onchange: finish, onblur: finish, onkeydown };
  const input = h("input", { ...usual, ...attributes, name, value });
  return input;
}

/**
 * An empty field gives null.
 * @type {(name: string, value: number | null, commit: (value: number | null) => unknown, more?: Attributes) => HTMLInputElement}
 */
export const numberInput = (name, value, commit, attributes = {}) =>
  textInput(name, String(value ?? ""), (text) => commit(text === "" ? null : Number(text)), {
    type: "number",
    ...attributes,
  });

/**
 * An option is a value, or a value and its label.
 * @type {(name: string, value: string, options: (string | string[])[], commit?: (value: string) => unknown) => HTMLSelectElement}
 */
export function dropdown(name, value, options, commit) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const select = h(
    "select",
    { name, value, onchange: () => commit?.(select.value) },
    pairs.map(([each, label]) => h("option", { value: each }, label)),
  );
  return select;
}

/** @type {(label: string, checked: boolean, commit: (checked: boolean) => unknown) => HTMLLabelElement} */
export function checkbox(label, checked, commit) {
  const input = h("input", { type: "checkbox", name: label, checked, onchange: () => commit(input.checked) });
  return h("label", { class: "check" }, input, label);
}

/**
 * One choice among a few, all in view. An option is a value and its label.
 * @type {(name: string, value: string, options: [string, Child][], commit: (value: string) => unknown) => HTMLElement}
 */
export const segmented = (name, value, options, commit) =>
  h(
    "div",
    { class: "segmented", role: "group", "aria-label": name },
    options.map(([each, label]) =>
      h(
        "button",
        { name: `${name} ${each}`, "aria-pressed": String(each === value), onclick: () => commit(each) },
        label,
      ),
    ),
  );

/** @type {(color: import("./types.js").Color) => SVGElement} With the color's symbol, as on the board and in print. */
export const swatch = (color) =>
  svg(
    "svg",
    { class: "swatch", viewBox: "-4.5 -4.5 9 9", "aria-hidden": "true", style: { background: color.fill } },
    color.symbol ? svg("path", { d: color.symbol, fill: color.ink }) : svg("text", { fill: color.ink }, color.numeral),
  );

/** @type {(title: string, ...children: Child[]) => HTMLElement} For a page or list that has nothing to show. */
export const emptyState = (title, ...children) => h("div", { class: "empty stack" }, h("h2", {}, title), ...children);
