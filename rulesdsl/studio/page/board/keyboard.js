/** A cursor that goes from city to city and round their routes, so that a board view needs no pointer. */

import { distance } from "./geometry.js";

/** @import {BoardView} from "./view.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };
const PAN = 80; // pixels

/** @param {BoardView} view */
export function attachKeyboard(view) {
  let hub = 0; // the city whose routes the cursor goes round

  /** @param {import("./marks.js").Thing} thing */
  function goTo(thing) {
    view.setCursor(thing);
    view.reveal([thing]);
    view.onHover(thing, view.pointsOf(thing)[0]);
  }

  /** @type {(dx: number, dy: number) => void} The first step is to the city nearest the middle of the view. */
  function step(dx, dy) {
    const { plot } = view.scene;
    const from = view.cursor && plot?.spots[view.cursor.city ?? hub];
    const costs = (plot?.game.cities ?? []).map(({ id }) => {
      const spot = plot?.spots[id] ?? view.camera.center;
      if (!from) return distance(spot, view.camera.center);
      const ahead = (spot.x - from.x) * dx + (spot.y - from.y) * dy;
      return ahead > 0 ? ahead + 2 * Math.abs((spot.x - from.x) * dy - (spot.y - from.y) * dx) : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) goTo({ city: costs.indexOf(least) });
  }

  /** @param {number} way */
  function turn(way) {
    const { cursor, game } = view;
    const { plot } = view.scene;
    if (!cursor || !game || !plot) return step(0, 0);
    const ends = game.routes[cursor.route ?? -1]?.cities ?? [cursor.city];
    if (!ends.includes(hub)) hub = ends[0];
    /** @param {number} route */
    const angle = (route) =>
      Math.atan2(plot.middleOf(route).y - plot.spots[hub].y, plot.middleOf(route).x - plot.spots[hub].x);
    const routes = game.routes.filter(({ cities }) => cities.includes(hub)).map(({ id }) => id);
    const stops = [-1, ...routes.sort((one, other) => angle(one) - angle(other))];
    const next = stops[(stops.indexOf(cursor.route ?? -1) + way + stops.length) % stops.length];
    goTo(next < 0 ? { city: hub } : { route: next });
  }

  view.canvas.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [dx, dy] = ARROWS[key] ?? [];
    if (key in ARROWS && !event.shiftKey) step(dx, dy);
    else if (key in ARROWS) view.onNudge(dx, dy) || view.camera.pan(-dx * PAN, -dy * PAN);
    else if (key === "," || key === ".") turn(key === "." ? 1 : -1);
    else if (key === "Enter" || key === " ") view.onPick(view.cursor, view.camera.center);
    else if (key in ZOOMS) view.camera.zoomBy(ZOOMS[key]);
    else if (key === "0") view.fit();
    else return;
    event.preventDefault();
  });
}
