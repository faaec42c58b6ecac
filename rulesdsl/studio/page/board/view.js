/** A board to pan, zoom and pick from, by pointer or keyboard. Every tab that shows the board makes one. */

import { iconButton } from "../core/controls.js";
import { h, refill, svg } from "../core/dom.js";
import { store } from "../core/store.js";
import { titleOf } from "../core/text.js";
import { Camera } from "./camera.js";
import { boxAround } from "./geometry.js";
import { attachKeyboard } from "./keyboard.js";
import { attachPointer } from "./pointer.js";
import { Scene } from "./scene.js";

/** @import {Game, Point, Scenery} from "../core/types.js" */
/** @import {Mark, Thing} from "./marks.js" */

/**
 * @typedef {object} Grab What a drag began on.
 * @property {"city" | "label" | "lane" | "nothing"} part
 * @property {number} index Of the spot, or the route.
 * @property {Point} point
 * @typedef {{move: (point: Point) => void, drop: (point: Point, over: Thing | null) => void, cancel: () => void}} Drag
 */

const READABLE_ZOOM = 0.4;
const GRID_PITCH = 43; // of the dots on blank paper: about a space

export class BoardView {
  /** @type {(thing: Thing | null, point: Point) => void} A click, or Enter. */
  onPick = () => {};
  /** @type {(thing: Thing | null, point: Point) => void} The pointer has moved, or the keyboard's cursor. */
  onHover = () => {};
  /** @type {(grab: Grab) => Drag | null} Null pans the board. */
  onDrag = () => null;
  /** @type {(dx: number, dy: number) => boolean} Shift and an arrow. False pans the board. */
  onNudge = () => false;
  /** @type {Thing | null} Where the keyboard is. */
  cursor = null;
  isDragging = false;
  /** Shows what arrived during a drag. */
  catchUp = () => {};
  scene = new Scene();
  /** @type {Scenery | null} */
  #scenery = null;
  #hint = h("div", { class: "board-hint" });
  #spoken = h("div", { class: "unseen", "aria-live": "polite" });
  #tooltip = h("div", { class: "board-tooltip", hidden: true });
  /** It floats at the top left, for a tab's own controls. */
  toolbar = h("div", { class: "board-toolbar" });

  constructor(label = "Board") {
    const help = "Arrows go from city to city, comma and full stop go round its routes, and Enter picks.";
    const attributes = { tabindex: 0, role: "application", "aria-label": label, "aria-description": help };
    this.canvas = h("div", { class: "board-canvas", ...attributes }, svg("svg", {}, this.scene.element));
    this.camera = new Camera(this.canvas, () => this.#aim());
    const zoom = h(
      "div",
      { class: "board-zoom floating" },
      iconButton("minus", "Zoom out", () => this.camera.zoomBy(1 / 1.4)),
      iconButton("plus", "Zoom in", () => this.camera.zoomBy(1.4)),
      iconButton("fit", "Show the whole board", () => this.fit()),
    );
    const parts = [this.toolbar, this.canvas, this.#hint, zoom, this.#tooltip, this.#spoken];
    this.element = h("div", { class: "board-view" }, parts);
    attachPointer(this);
    attachKeyboard(this);
  }

  get game() {
    return this.scene.plot?.game ?? null;
  }

  /**
   * Cheap if nothing has changed, so call it on every update.
   * @param {Game} game
   * @param {Scenery | null} [scenery] Give it with any game but the store's own.
   */
  show(game, scenery) {
    const old = this.game;
    const isOwn = scenery === undefined;
    const shown = scenery ?? store.scenery;
    this.catchUp = this.isDragging ? () => this.show(game, scenery) : () => {};
    if (this.isDragging || (game === old && shown === this.#scenery)) return;
    if (game !== old) this.scene.show(game);
    const isCurrent = !isOwn || (game === store.state?.game && shown?.revision === store.state.revision);
    this.scene.showLabels(isCurrent ? shown : null);
    this.scene.backdrop.show(game.map.onGlobe ? shown : null, store.state?.picture ?? null, game.map.scale);
    this.#scenery = shown;
    if (!old || old.map.onGlobe !== game.map.onGlobe) this.fit();
    else if (old.map.scale !== game.map.scale) this.camera.rescale(game.map.scale / old.map.scale);
    if (this.cursor && !this.pointsOf(this.cursor).length) this.setCursor(null);
  }

  /** @type {(name: string, marks: Mark[]) => void} Replaces the marks that were last set under this name. */
  setMarks(name, marks) {
    this.scene.setMarks(name, marks);
  }

  /** @param {Thing[] | null} things The rest of the board fades. */
  spotlight(things) {
    for (const group of this.canvas.querySelectorAll(".lit")) group.classList.remove("lit");
    this.canvas.classList.toggle("dimmed", things !== null);
    for (const { route } of things ?? []) this.scene.lanes.groups[route ?? -1]?.classList.add("lit");
  }

  /** @param {import("../core/dom.js").Child[]} parts One line that says what to do next. */
  hint(...parts) {
    refill(this.#hint, ...parts);
  }

  fit() {
    if (this.game) this.camera.fit(this.game.map.frame);
  }

  /** @param {Thing[]} things */
  reveal(things) {
    const points = things.flatMap((thing) => this.pointsOf(thing));
    if (points.length) this.camera.bringIntoView(boxAround(points), this.camera.zoom < 0.25 ? READABLE_ZOOM : 0);
  }

  /** @type {(thing: Thing) => Point[]} */
  pointsOf({ city, route }) {
    const { plot } = this.scene;
    if (route !== undefined) return plot?.lanes[route]?.tracks.flat() ?? [];
    return plot?.game.cities[city] ? [plot.spots[city]] : [];
  }

  /** @param {Thing | null} thing */
  setCursor(thing) {
    this.cursor = thing;
    this.setMarks("cursor", thing ? [{ ...thing, halo: "#1c2733", dashed: true, width: 28 }] : []);
    this.#spoken.textContent = thing ? this.describe(thing).join(". ") : "";
  }

  /** @type {(thing: Thing) => string[]} Its name, then the titles of its marks. */
  describe({ city, route }) {
    const { game } = this;
    if (!game) return [];
    const lane = game.routes[route ?? -1];
    const name = lane
      ? `${titleOf(game, lane)}: ${lane.length} ${lane.color} ${lane.kind}`
      : game.cities[city ?? -1]?.name;
    const tags = (lane ?? game.cities[city ?? -1])?.tags ?? [];
    const marks = [...this.scene.marks.values()].flat().filter((mark) => mark.city === city && mark.route === route);
    return [[name, ...tags].join(", "), ...marks.flatMap((mark) => mark.title ?? [])];
  }

  /** @type {(thing: Thing | null, event?: PointerEvent) => void} */
  showTooltip(thing, event) {
    const tooltip = this.#tooltip;
    tooltip.hidden = !thing;
    if (!thing || !event) return;
    const [name, ...titles] = this.describe(thing);
    refill(tooltip, h("strong", {}, name), ...titles.slice(0, 4).map((title) => h("p", {}, title)));
    const box = this.element.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    const top = y + 22 + tooltip.offsetHeight > box.height ? y - 14 - tooltip.offsetHeight : y + 22;
    tooltip.style.translate = `${Math.min(x + 12, box.width - tooltip.offsetWidth - 8)}px ${top}px`;
  }

  /** Names and badges shrink less than the board does. They change in steps, since each step restyles them all. */
  #aim() {
    const { zoom, transform } = this.camera;
    this.scene.element.setAttribute("transform", transform);
    const growth = String(Math.round(Math.min(2, Math.max(1, 0.72 / zoom)) * 8) / 8);
    if (this.canvas.style.getPropertyValue("--growth") !== growth) this.canvas.style.setProperty("--growth", growth);
    this.canvas.classList.toggle("far", zoom < 0.2);
    const { center, size } = this.camera;
    const pitch = GRID_PITCH * zoom * 2 ** Math.ceil(Math.log2(0.5 / zoom));
    const corner = [size.width / 2 - center.x * zoom, size.height / 2 - center.y * zoom];
    this.element.style.backgroundSize = `${pitch}px ${pitch}px`;
    this.element.style.backgroundPosition = corner.map((pixels) => `${pixels - pitch / 2}px`).join(" ");
  }
}
