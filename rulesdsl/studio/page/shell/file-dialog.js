/** A file's own text, for mistakes that no form can mend. */

import { get } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { edit } from "../core/store.js";
import { toastError } from "../core/toasts.js";

/** @type {(name: string, line?: number) => Promise<void>} */
export async function editFile(name, line = 1) {
  /** @type {{text: string} | void} */
  const file = await get("file", { name }).catch(toastError);
  if (!file) return;
  const was = file.text;
  const area = h("textarea", { class: "source", "aria-label": name, spellcheck: "false", wrap: "off", value: was });
  const save = () => edit("write-file", { name, was, text: area.value });
  openDialog(name, area, [{ label: "Cancel" }, { label: "Save", look: "primary", run: save }], { wide: true });
  const lines = was.split("\n");
  const start = lines.slice(0, line - 1).reduce((total, each) => total + each.length + 1, 0);
  area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  area.scrollTop = (line - 1) * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}
