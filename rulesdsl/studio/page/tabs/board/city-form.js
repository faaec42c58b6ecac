/** The selected city. */

import { button, checkbox, dropdown, field, fieldGroup, numberInput, swatch, textInput } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { edit } from "../../core/store.js";
import { counted } from "../../core/text.js";
import { reveal } from "../../shell/navigation.js";
import { entryForm } from "../editing/entry-form.js";
import { changeEntry } from "../editing/things.js";
import { SIDES } from "./select-tool.js";

/** @import {City, Game} from "../../core/types.js" */

/** @type {(game: Game, city: City) => HTMLElement} */
export function cityForm(game, city) {
  const { key } = city;
  /** @param {string} name */
  const rename = (name) => edit("rename-city", { thing: key, name });
  const sides = [["", "Wherever it fits"], ...SIDES.toSorted().map((side) => [side, side.replace("-", " ")])];
  const regions = [...new Set(game.cities.flatMap(({ region }) => region ?? []))];
  return entryForm(
    game,
    city,
    "city",
    city.name,
    field("Name", textInput("name", city.name, rename, { required: true, maxlength: 100 })),
    placeFields(game, city),
    h(
      "div",
      { class: "columns" },
      field(
        "Name’s side",
        dropdown("label", city.label ?? "", sides, (side) => changeEntry(key, { label: side || null })),
      ),
      field("Region", [
        textInput("region", city.region ?? "", (name) => changeEntry(key, { region: name.trim() || null }), {
          list: "regions",
        }),
        h(
          "datalist",
          { id: "regions" },
          regions.map((value) => h("option", { value })),
        ),
      ]),
    ),
    checkbox("Dead end: its routes don’t join up here", city.deadEnd, (isOn) =>
      changeEntry(key, { "dead-end": isOn || null }),
    ),
    routeLinks(game, city),
  );
}

/** @type {(game: Game, city: City) => import("../../core/dom.js").Leaf[]} */
function placeFields(game, city) {
  const { key, lat, lon, shift } = city;
  if (!city.placed) return [h("p", { class: "muted note" }, "It has no place of its own yet. Drag it to give it one.")];
  /** @type {["lat" | "lon" | "x" | "y", string][]} */
  const axes = game.map.onGlobe
    ? [
        ["lat", "Latitude"],
        ["lon", "Longitude"],
      ]
    : [
        ["x", "Across"],
        ["y", "Down"],
      ];
  const inputs = axes.map(([axis, label]) =>
    field(
      label,
      numberInput(axis, city[axis], (value) => changeEntry(key, { [axis]: value }), { step: "any", required: true }),
    ),
  );
  /** @param {number} degrees */
  const tidy = (degrees) => Math.round(degrees * 1e4) / 1e4;
  const settle = () =>
    changeEntry(key, {
      lat: tidy((lat ?? 0) + shift[1]),
      lon: tidy((((lon ?? 0) + shift[0] + 540) % 360) - 180),
      shift: null,
    });
  const isShifted = lat !== null && shift.some(Boolean);
  return [
    h("div", { class: "columns" }, inputs),
    isShifted &&
      h(
        "p",
        { class: "muted note" },
        "It is drawn away from there, and the coast follows it. ",
        button("Put it back", () => changeEntry(key, { shift: null }), { class: "link" }),
        " · ",
        button("Make this its true place", settle, { class: "link" }),
      ),
  ];
}

/** @type {(game: Game, city: City) => HTMLElement} */
function routeLinks(game, { id }) {
  const lanes = game.routes.filter(({ cities }) => cities.includes(id));
  const tickets = game.tickets.filter(({ cities }) => cities.includes(id));
  const links = lanes.map((lane) => {
    const other = game.cities[lane.cities[0] === id ? lane.cities[1] : lane.cities[0]];
    const color = game.colors.find(({ name }) => name === lane.color);
    const attributes = {
      class: "small",
      title: `${lane.length} ${lane.color} ${lane.kind}`,
      onclick: () => reveal(lane.key),
    };
    return h("button", attributes, color && swatch(color), other.name, h("span", { class: "muted" }, lane.length));
  });
  return fieldGroup(
    `${counted(lanes.length, "route")}, ${counted(tickets.length, "ticket")}`,
    h("div", { class: "row wrap route-links" }, links),
  );
}
