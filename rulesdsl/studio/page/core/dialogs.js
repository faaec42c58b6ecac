/** Modal dialogs. The browser keeps the focus inside one, and Escape closes it. */

import { h } from "./dom.js";

/**
 * @typedef {object} DialogButton
 * @property {string} label
 * @property {"primary" | "danger"} [look]
 * @property {() => unknown} [run] The dialog stays open if this gives, or promises, false or null.
 */

/**
 * @param {string} title
 * @param {import("./dom.js").Child} body
 * @param {DialogButton[]} [buttons] Enter in a field presses the last.
 * @param {{wide?: boolean}} [options]
 * @returns {{close: () => void, closed: Promise<string>}} `closed` gives the label of the button, or "".
 */
export function openDialog(title, body, buttons = [{ label: "Close" }], { wide = false } = {}) {
  let isBusy = false;
  /** @param {DialogButton} button */
  const press = async (button) => {
    if (isBusy) return;
    isBusy = true;
    const outcome = await Promise.resolve(button.run?.()).finally(() => (isBusy = false));
    if (outcome !== false && outcome !== null) dialog.close(button.label);
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !buttons.length) return;
    event.preventDefault();
    press(buttons[buttons.length - 1]);
  };
  const dialog = h(
    "dialog",
    { class: wide && "wide", "aria-label": title, onkeydown },
    h("h2", {}, title),
    h("div", { class: "dialog-body stack" }, body),
    h(
      "footer",
      {},
      buttons.map((button) => h("button", { class: button.look, onclick: () => press(button) }, button.label)),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  const closed = new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
  closed.then(() => dialog.remove());
  return { close: () => dialog.close(), closed };
}

/** @type {(title: string, text: string, verb: string) => Promise<boolean>} */
export async function confirmed(title, text, verb) {
  return (
    (await openDialog(title, h("p", {}, text), [{ label: "Cancel" }, { label: verb, look: "danger" }]).closed) === verb
  );
}
