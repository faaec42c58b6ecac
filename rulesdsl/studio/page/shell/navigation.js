/** Lets one tab lead to another, without importing it. */

/** @type {(key: string) => boolean} */
let revealer = () => false;

/** @param {string} id */
export function openTab(id) {
  location.hash = id;
}

/**
 * Selects a thing, on the tab that shows it. False if no tab does.
 * @param {string} key
 */
export function reveal(key) {
  return revealer(key);
}

/** @param {(key: string) => boolean} handler */
export function onReveal(handler) {
  revealer = handler;
}
