/** Makes elements. Text is only ever set as text, so no name can become markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, any>} Attributes `on…` are listeners, `style` is an object, and false or null is left out. */

const PROPERTIES = new Set(["value", "checked", "selected"]);

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(name, attributes = {}, ...children) {
  const element = filled(document.createElement(name), attributes, children);
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    if (attributes.value !== undefined) element.defaultValue = element.value;
  }
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(name, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const key of Object.keys(value)) element.style.setProperty(key, value[key]);
    else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

let isRefilling = false;

/**
 * Replaces an element's children. A control with a `name` keeps the focus, and whatever was being typed in it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const old = parent.contains(document.activeElement) ? document.activeElement : null;
  const name = old?.getAttribute("name");
  isRefilling = true;
  parent.replaceChildren(...nodes(children));
  isRefilling = false;
  const heir = name ? parent.querySelector(`[name="${CSS.escape(name)}"]`) : null;
  if (!(heir instanceof HTMLElement)) return;
  heir.focus({ preventScroll: true });
  if (isTextField(old) && isTextField(heir)) {
    if (old.value !== old.defaultValue) heir.value = old.value;
    if (old.selectionStart !== null) heir.setSelectionRange(old.selectionStart, old.selectionEnd);
    else if (old.value === old.defaultValue) heir.select();
  }
}

/** A field that is taken off the page fires `change` and `blur`, though the designer has not finished with it. */
export function isBeingReplaced() {
  return isRefilling;
}

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export function isTextField(element) {
  const typed = element instanceof HTMLInputElement && ["text", "number", "search"].includes(element.type);
  return typed || element instanceof HTMLTextAreaElement;
}
