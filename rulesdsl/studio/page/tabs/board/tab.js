import { BoardView } from "../../board/view.js";
import { h } from "../../core/dom.js";

/** @type {import("../../core/types.js").Tab} */
export const boardTab = {
  id: "board",
  title: "Board",
  create() {
    const view = new BoardView();
    const element = h("div", { class: "workbench" }, view.element, h("aside", { class: "panel" }));
    return { element, update: (_, game) => view.show(game) };
  },
};
