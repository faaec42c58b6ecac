/** Short messages that go by themselves. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { sentence, withCode } from "./text.js";

const MOST = 3;

// As a popover it lies over any open dialog.
export const toasts = h("div", { class: "toasts", role: "status", "aria-live": "polite", popover: "manual" });

/**
 * @param {string} text
 * @param {{isError?: boolean, action?: {label: string, run: () => void}}} [options]
 */
export function toast(text, { isError = false, action } = {}) {
  const close = () => element.remove();
  const element = h(
    "div",
    { class: isError ? "toast error" : "toast", role: isError && "alert" },
    icon(isError ? "error" : "check"),
    h("span", {}, withCode(text)),
    action && h("button", { class: "link", onclick: () => (close(), action.run()) }, action.label),
    h("button", { class: "link", "aria-label": "Dismiss", onclick: close }, icon("close")),
  );
  for (const old of toasts.querySelectorAll(".toast:not(.error)")) old.remove();
  toasts.append(element);
  if (toasts.children.length > MOST) toasts.firstElementChild?.remove();
  toasts.togglePopover(false);
  toasts.togglePopover(true);
  setTimeout(close, isError ? 12000 : action ? 7000 : 3000);
}

/** @param {unknown} error */
export function toastError(error) {
  toast(sentence(error instanceof Error ? error.message : String(error)), { isError: true });
}
