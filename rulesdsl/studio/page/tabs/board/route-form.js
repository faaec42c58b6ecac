/** The selected route, with all the lanes of its entry. */

import { button, dropdown, field, fieldGroup, iconButton, numberInput, swatch } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { store } from "../../core/store.js";
import { sentence, titleOf } from "../../core/text.js";
import { entryForm } from "../editing/entry-form.js";
import { changeEntry } from "../editing/things.js";
import { rarestColor } from "./route-tool.js";

/** @import {Game, Route} from "../../core/types.js" */

const WRAPS = [
  ["", "If that is shorter"],
  ["true", "Always"],
  ["false", "Never"],
];

/** @type {(game: Game, lanes: Route[]) => HTMLElement} */
export function routeForm(game, lanes) {
  const [route] = lanes;
  const { key } = route;
  const tight = store.scenery?.tight.find(({ thing }) => thing === key);
  const length = numberInput("length", route.length, (value) => changeEntry(key, { length: value }), {
    min: 1,
    required: true,
  });
  const kinds = game.kinds.map(({ name }) => name);
  const bend = numberInput("bend", route.bend, (value) => changeEntry(key, { bend: value }), {
    step: "any",
    placeholder: "Automatic",
  });
  /** @param {string} wrap */
  const setWrap = (wrap) => changeEntry(key, { wrap: wrap ? wrap === "true" : null });
  return entryForm(
    game,
    route,
    "route",
    titleOf(game, route),
    tight && h("p", { class: "problem tight" }, icon("ruler"), sentence(tight.message)),
    h(
      "div",
      { class: "columns" },
      field("Length", length),
      kinds.length > 1 &&
        field(
          "Kind",
          dropdown("kind", route.kind, kinds, (kind) => changeEntry(key, { kind })),
        ),
    ),
    laneFields(game, lanes),
    h(
      "div",
      { class: "columns" },
      field("Bend", bend),
      field("Round the map’s edge", dropdown("wrap", String(route.wrap ?? ""), WRAPS, setWrap)),
    ),
  );
}

/** @type {(game: Game, lanes: Route[]) => HTMLElement[]} */
function laneFields(game, lanes) {
  let colors = lanes.map(({ color }) => color);
  /** @param {string[]} wanted */
  const save = (wanted) => {
    colors = wanted;
    changeEntry(lanes[0].key, { color: wanted.length > 1 ? wanted : wanted[0] });
  };
  const rows = lanes.map((lane, place) => {
    const choices = game.colors.map((color) => {
      const pressed = {
        "aria-pressed": String(color.name === lane.color),
        onclick: () => save(colors.with(place, color.name)),
      };
      return h(
        "button",
        { name: `lane ${place} ${color.name}`, title: color.name, "aria-label": color.name, ...pressed },
        swatch(color),
      );
    });
    const remove = iconButton("close", `Remove lane ${place + 1}`, () => save(colors.toSpliced(place, 1)));
    const label = `${lanes.length > 1 ? `Lane ${place + 1}` : "Color"}: ${lane.color}`;
    return fieldGroup(
      label,
      h("div", { class: "row" }, h("div", { class: "palette grow" }, choices), lanes.length > 1 && remove),
    );
  });
  const add = () => save([...colors, rarestColor(game, lanes[0].cities).name]);
  return [...rows, h("div", {}, button("Add a lane", add, { class: "small", icon: "plus" }))];
}
