/** The drawn board. A new state redraws only what differs, so that a large board stays quick. */

import { svg } from "../core/dom.js";
import { Backdrop } from "./backdrop.js";
import { drawCity, drawLabel, drawLane, roughLabel, translation } from "./drawing.js";
import { drawMarks } from "./marks.js";
import { Plot } from "./plot.js";

/** @import {Game, Label, Scenery} from "../core/types.js" */
/** @import {Mark} from "./marks.js" */

/** Groups in a layer, each kept for as long as something has its signature. */
class Layer {
  /** @type {Map<string, SVGGElement>} */
  #bySignature = new Map();
  /** @type {SVGGElement[]} */
  groups = [];

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.element = svg("g", { class: `${name}-layer` });
  }

  /** @type {(signatures: string[], draw: (index: number) => SVGElement[]) => void} */
  show(signatures, draw) {
    const old = this.#bySignature;
    this.#bySignature = new Map();
    this.groups = signatures.map((given, index) => {
      const signature = this.#bySignature.has(given) ? `${given} ${index}` : given;
      const group = old.get(signature) ?? this.element.appendChild(svg("g", { class: this.name }, draw(index)));
      old.delete(signature);
      this.#bySignature.set(signature, group);
      if (group.dataset.index !== String(index)) group.dataset.index = String(index);
      return group;
    });
    for (const group of old.values()) group.remove();
  }

  /** @type {(index: number, parts: SVGElement[]) => void} For a drag: the next `show` draws it afresh. */
  redraw(index, parts) {
    const group = this.groups[index];
    group.replaceChildren(...parts);
    for (const [signature, each] of this.#bySignature) {
      if (each !== group || signature.startsWith("stale")) continue;
      this.#bySignature.delete(signature);
      this.#bySignature.set(`stale ${signature}`, group);
      break;
    }
  }
}

export class Scene {
  backdrop = new Backdrop();
  lanes = new Layer("lane");
  cities = new Layer("city");
  labels = new Layer("label");
  /** For a tab's own drawing, in the page's units. */
  overlay = svg("g", { class: "overlay" });
  /** @type {Plot | null} */
  plot = null;
  /** @type {Map<string, Mark[]>} */
  marks = new Map();
  /** @type {Map<string, SVGGElement[]>} */
  #markGroups = new Map();
  #markLayers = Array.from({ length: 4 }, () => svg("g", { class: "marks" }));
  /** @type {Map<string, Label>} By the name, and the side that was asked for. */
  #knownLabels = new Map();
  element = svg("g", {}, [
    this.backdrop.element,
    this.#markLayers[0],
    this.lanes.element,
    this.#markLayers[1],
    this.cities.element,
    this.#markLayers[2],
    this.labels.element,
    this.#markLayers[3],
    this.overlay,
  ]);

  /** @param {Game} game */
  show(game) {
    const plot = (this.plot = new Plot(game));
    const looks = new Map([...game.colors, ...game.kinds].map((each) => [each.name, JSON.stringify(each)]));
    const signatures = game.routes.map(({ id, key, color, kind, length, marks, beside }) => {
      const way = plot.lanes[id].tracks.flat().map(({ x, y }) => Math.round(x * 2) + Math.round(y * 2) * 1e5);
      return [
        key,
        looks.get(color),
        looks.get(kind),
        length,
        JSON.stringify(marks),
        id > Math.min(...beside),
        way,
      ].join();
    });
    this.lanes.show(signatures, (id) => drawLane(game, game.routes[id], plot.lanes[id]));
    const cities = plot.spots.map((spot) => game.cities[spot.city]);
    this.cities.show(
      cities.map(({ key, fill, letters, deadEnd }) => [key, fill, letters, deadEnd].join()),
      (spot) => [drawCity(cities[spot])],
    );
    game.routes.forEach(({ key }, id) => setOnce(this.lanes.groups[id], "data-key", key));
    cities.forEach(({ key }, spot) => setOnce(this.cities.groups[spot], "data-key", key));
    for (const name of this.marks.keys()) this.#drawMarks(name);
  }

  /** @param {Scenery | null} scenery Null unless it is of this very game. */
  showLabels(scenery) {
    const { plot } = this;
    if (!plot) return;
    const cities = plot.spots.map((spot) => plot.game.cities[spot.city]);
    const names = cities.map(
      (city, spot) => `${city.name} ${city.label} ${Math.max(0, spot - plot.game.cities.length + 1)}`,
    );
    if (scenery) this.#knownLabels = new Map(scenery.labels.map((label, spot) => [names[spot], label]));
    const labels = cities.map((city, spot) => this.#knownLabels.get(names[spot]) ?? roughLabel(city));
    this.labels.show(
      labels.map((label) => JSON.stringify(label)),
      (spot) => [drawLabel(labels[spot])],
    );
    plot.spots.forEach((_, spot) => this.#placeSpot(spot));
  }

  /** @type {(spot: number, point: import("../core/types.js").Point) => void} Only on the page, as while dragging. */
  moveSpot(spot, point) {
    this.#redrawLanes(this.plot?.move(spot, point) ?? [], spot);
    this.#placeSpot(spot);
  }

  /** @type {(course: number, bend: number) => void} Only on the page. */
  bendCourse(course, bend) {
    this.#redrawLanes(this.plot?.bend(course, bend) ?? [], -1);
  }

  /** @type {(name: string, marks: Mark[]) => void} */
  setMarks(name, marks) {
    if (JSON.stringify(marks) === JSON.stringify(this.marks.get(name) ?? [])) return;
    this.marks.set(name, marks);
    this.#drawMarks(name);
  }

  /** @param {number} spot */
  #placeSpot(spot) {
    if (!this.plot) return;
    const place = translation(this.plot.spots[spot]);
    for (const layer of [this.cities, this.labels]) setOnce(layer.groups[spot], "transform", place);
  }

  /** @type {(routes: number[], city: number) => void} */
  #redrawLanes(routes, city) {
    const { plot } = this;
    if (!plot) return;
    for (const id of routes) this.lanes.redraw(id, drawLane(plot.game, plot.game.routes[id], plot.lanes[id]));
    for (const [name, marks] of this.marks) {
      if (marks.some((mark) => mark.city === city || routes.includes(mark.route ?? -1))) this.#drawMarks(name);
    }
  }

  /** @param {string} name */
  #drawMarks(name) {
    if (!this.plot) return;
    const groups =
      this.#markGroups.get(name) ??
      this.#markLayers.map((layer) => layer.appendChild(svg("g", { "data-marks": name })));
    this.#markGroups.set(name, groups);
    const { under, over, onCities, top } = drawMarks(this.plot, this.marks.get(name) ?? []);
    [under, over, onCities, top].forEach((parts, depth) => groups[depth].replaceChildren(...parts));
  }
}

/** @type {(element: Element, name: string, value: string) => void} Setting it again would have the browser repaint. */
function setOnce(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
