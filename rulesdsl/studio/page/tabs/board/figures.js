/** The balance of colors and lengths, as `rulesdsl stats` gives it. It stays in view. */

import { section, swatch } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { counted } from "../../core/text.js";

/** @import {Figures, Game} from "../../core/types.js" */

/** @typedef {{value: number, foot: import("../../core/dom.js").Leaf, title: string, fill?: string}} Bar */

/** @type {(game: Game, figures: Figures | null) => HTMLElement | null} */
export function figuresPanel(game, figures) {
  if (!figures?.routes) return null;
  const colors = game.colors.map((color) => {
    const { spaces = 0, routes = 0 } = figures.by_color[color.name] ?? {};
    const title = `${color.name}: ${counted(spaces, "space")} on ${counted(routes, "route")}`;
    return { value: spaces, foot: swatch(color), fill: color.fill, title };
  });
  const lengths = Object.entries(figures.by_length).map(([length, { routes }]) =>
    h("span", { title: `${counted(routes, "route")} of length ${length}` }, h("b", {}, `${length}: `), routes),
  );
  const kinds = Object.entries(figures.by_kind).map(([kind, { spaces }]) => [spaces, `${kind} spaces`]);
  const facts = [
    ...(kinds.length > 2 ? [[figures.spaces, "spaces"]] : kinds),
    [figures.double_routes, "doubles"],
    [figures.degree?.mean.toFixed(1) ?? "–", "routes a city"],
  ];
  return section(
    "Spaces by color",
    // Gray takes any color, so it does not set the scale for the rest.
    bars(colors, Math.max(1, ...colors.slice(0, -1).map(({ value }) => value))),
    h("p", { class: "lengths note" }, h("span", { class: "muted" }, "Lengths"), lengths),
    h(
      "dl",
      { class: "facts" },
      facts.map(([value, name]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
    ),
  );
}

/** @type {(items: Bar[], most: number) => HTMLElement} */
function bars(items, most) {
  const columns = items.map(({ value, foot, title, fill }) => {
    const style = { height: `${Math.min(1, value / most) * 30}px`, background: fill };
    const bar = h("span", { class: value > most ? "bar broken" : "bar", style });
    return h("div", { role: "img", title, "aria-label": title }, h("span", {}, value), bar, foot);
  });
  return h("div", { class: "bars" }, columns);
}
