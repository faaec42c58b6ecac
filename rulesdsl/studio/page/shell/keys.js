/** The list of keys. */

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";

const KEYS = [
  ["Ctrl Z", "Undo; with Shift, redo"],
  ["← ↑ → ↓", "On the board, go to the next city that way"],
  [", .", "Go round the routes of that city"],
  ["Enter", "Click the city or route that you are on"],
  ["Shift ← ↑ → ↓", "Move the selected city, or bend the selected route; with nothing selected, pan"],
  ["+ − 0", "Zoom in, zoom out, show the whole board"],
  ["V C R", "Select, add cities, add routes"],
  ["1 … 9", "Set the selected route’s length"],
  ["F2", "Rename the selected city"],
  ["Delete", "Delete what is selected"],
  ["/", "Find a city"],
  ["Esc", "Stop what you began"],
];

export function showKeys() {
  const rows = KEYS.map(([keys, use]) => [
    h(
      "dt",
      {},
      keys.split(" ").map((key) => (key === "…" ? key : h("kbd", {}, key))),
    ),
    h("dd", {}, use),
  ]);
  openDialog("Keys", h("dl", { class: "keys" }, rows));
}
