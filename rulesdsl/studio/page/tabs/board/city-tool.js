/** Adding a city. */

import { field } from "../../core/controls.js";
import { openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { edit } from "../../core/store.js";

/** @import {Tool} from "./tab.js" */

/** @type {(view: import("../../board/view.js").BoardView, selecting: Tool) => Tool} */
export function cityTool(view, selecting) {
  return {
    title: "Add city",
    icon: "city",
    key: "C",
    hint: () => "Click where the city goes, or press Enter to put it in the middle. Esc ends.",
    drag: (game, grab) => (grab.part === "city" && selecting.drag?.(game, grab)) || null,
    pick(game, thing, { x, y }) {
      if (thing?.city !== undefined && !view.cursor) return selecting.pick?.(game, thing, { x, y });
      const input = h("input", { type: "text", required: true, maxlength: 100, autocomplete: "off" });
      const run = () => input.reportValidity() && edit("add-city", { name: input.value, x, y, scale: game.map.scale });
      openDialog("New city", field("Name", input), [{ label: "Cancel" }, { label: "Add", look: "primary", run }]);
    },
  };
}
