/** The tools, and the box that finds a city. */

import { button } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { reveal } from "../../shell/navigation.js";

/** @import {Game} from "../../core/types.js" */
/** @import {Tool} from "./tab.js" */

/** @type {(view: import("../../board/view.js").BoardView, tools: Tool[], choose: (tool: Tool) => void) => {update: (game: Game, chosen: Tool | null) => void, find: () => void}} */
export function buildToolbar(view, tools, choose) {
  /** @type {unknown[]} */
  let shown = [];
  const buttons = tools.map((tool) =>
    button(tool.title, () => choose(tool), { icon: tool.icon, title: tool.key && `Key: ${tool.key}` }),
  );
  const options = h("div", { class: "floating" });
  const names = h("datalist", { id: "city-names" });
  const finder = h("input", {
    type: "search",
    placeholder: "Find a city",
    "aria-label": "Find a city",
    list: names.id,
  });
  const go = () => {
    const typed = finder.value.trim().toLowerCase();
    const found = view.game?.cities.filter(({ name }) => typed && name.toLowerCase().includes(typed)) ?? [];
    const city = found.find(({ name }) => name.toLowerCase() === typed) ?? found[0];
    if (!city) return;
    finder.value = "";
    reveal(city.key);
    view.canvas.focus();
    view.setCursor({ city: city.id });
  };
  finder.addEventListener("change", go);
  finder.addEventListener("keydown", ({ key }) => (key === "Enter" ? go() : key === "Escape" && view.canvas.focus()));
  finder.addEventListener("focus", () =>
    refill(
      names,
      view.game?.cities.map(({ name }) => h("option", { value: name })),
    ),
  );
  view.toolbar.append(
    h("div", { class: "floating", role: "group", "aria-label": "Tools" }, buttons),
    options,
    h("div", { class: "floating end finder" }, finder, names),
  );
  return {
    find: () => finder.focus(),
    update(game, chosen) {
      view.toolbar.hidden = !chosen;
      buttons.forEach((each, at) => each.setAttribute("aria-pressed", String(tools[at] === chosen)));
      if (game !== shown[0] || chosen !== shown[1]) refill(options, chosen?.options?.(game));
      options.hidden = !options.hasChildNodes();
      shown = [game, chosen];
    },
  };
}
