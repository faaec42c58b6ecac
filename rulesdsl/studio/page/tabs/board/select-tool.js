/** Selecting, and dragging cities, names and bends. */

import { drawLabel, roughLabel } from "../../board/drawing.js";
import { bendThrough } from "../../board/geometry.js";
import { edit, select, store } from "../../core/store.js";
import { changeEntry, keyOf, lanesOf } from "../editing/things.js";

/** @import {City, Game, Point, Route} from "../../core/types.js" */
/** @import {BoardView, Drag} from "../../board/view.js" */

export const SIDES = ["right", "below-right", "below", "below-left", "left", "above-left", "above", "above-right"];
const MOST_BEND = 1;
const LEAST_BEND = 0.025; // anything less snaps straight
const NUDGE = { pixels: 8, bend: 0.04, restMs: 350 };

/** @type {(view: BoardView) => import("./tab.js").Tool} */
export function selectTool(view) {
  const { scene } = view;
  /** @type {{key: string, timer: number} | null} */
  let pendingNudge = null;

  /** @type {(game: Game, city: City, point: Point) => Promise<unknown>} */
  const saveMove = (game, { key }, { x, y }) => edit("move-city", { thing: key, x, y, scale: game.map.scale });

  /** @type {(game: Game, city: City, from: Point) => Drag} */
  function dragCity(game, city, from) {
    const home = game.map.spots[city.id];
    /** @param {Point} point */
    const carried = (point) => ({ x: home.x + point.x - from.x, y: home.y + point.y - from.y });
    select(city.key);
    return {
      move: (point) => scene.moveSpot(city.id, carried(point)),
      drop: (point) => saveMove(game, city, carried(point)),
      cancel: () => scene.moveSpot(city.id, home),
    };
  }

  /** @type {(game: Game, city: City) => Drag} */
  function dragLabel(game, city) {
    const home = game.map.spots[city.id];
    /** @param {Point} point */
    const sideAt = ({ x, y }) => SIDES[(Math.round((Math.atan2(y - home.y, x - home.x) * 4) / Math.PI) + 8) % 8];
    return {
      move: (point) => scene.labels.redraw(city.id, [drawLabel(roughLabel({ ...city, label: sideAt(point) }))]),
      drop: (point) => changeEntry(city.key, { label: sideAt(point) }),
      cancel: () => scene.showLabels(null),
    };
  }

  /** @type {(game: Game, lane: Route, bend: number) => Promise<unknown>} The course may run the other way. */
  function saveBend(game, lane, bend) {
    const first = game.map.courses.find(({ lanes }) => lanes.includes(lane.id))?.lanes[0] ?? lane.id;
    const sign = game.routes[first].cities[0] === lane.cities[0] ? 1 : -1;
    return changeEntry(lane.key, { bend: Math.round(bend * sign * 100) / 100 });
  }

  /** @param {number} bend */
  const limited = (bend) => (Math.abs(bend) < LEAST_BEND ? 0 : Math.max(-MOST_BEND, Math.min(MOST_BEND, bend)));

  /** @type {(game: Game, lane: Route, from: Point) => Drag | null} */
  function dragBend(game, lane, from) {
    const course = scene.plot?.courseOf[lane.id] ?? 0;
    const { ends, bend, wraps } = game.map.courses[course];
    const [start, end] = ends.map((spot) => game.map.spots[spot]);
    /** @param {Point} point */
    const bendAt = (point) => limited(bend + bendThrough(start, end, point) - bendThrough(start, end, from));
    if (wraps) return null;
    return {
      move: (point) => scene.bendCourse(course, bendAt(point)),
      drop: (point) => saveBend(game, lane, bendAt(point)),
      cancel: () => scene.bendCourse(course, bend),
    };
  }

  /** @type {(key: string, save: () => unknown) => boolean} A run of key presses on one thing is one edit. */
  function saveAtRest(key, save) {
    if (pendingNudge?.key === key) clearTimeout(pendingNudge.timer);
    pendingNudge = { key, timer: setTimeout(save, NUDGE.restMs) };
    return true;
  }

  return {
    title: "Select",
    icon: "pointer",
    key: "V",
    hint(game) {
      if (!game.cities.length) return "Choose “Add city”, then click where it goes.";
      if (lanesOf(game, store.selection).length) return "Drag the route to bend it. Keys 1 to 9 set its length.";
      if (game.cities.some(({ key }) => key === store.selection)) return "Drag the city, or its name, to move it.";
      return "Click a city or route to change it. Drag to pan, and scroll to zoom.";
    },
    pick: (game, thing) => select(keyOf(game, thing)),
    drag(game, { part, index, point }) {
      const [city, lane] = [game.cities[index], game.routes[index]];
      if (part === "city" && city) return dragCity(game, city, point);
      if (part === "label" && city?.key === store.selection) return dragLabel(game, city);
      return part === "lane" && lane.key === store.selection ? dragBend(game, lane, point) : null;
    },
    nudge(game, dx, dy) {
      const { plot } = scene;
      const city = game.cities.find(({ key }) => key === store.selection);
      const [lane] = lanesOf(game, store.selection);
      if (plot && city) {
        const step = NUDGE.pixels / view.camera.zoom;
        const point = { x: plot.spots[city.id].x + dx * step, y: plot.spots[city.id].y + dy * step };
        scene.moveSpot(city.id, point);
        return saveAtRest(city.key, () => saveMove(game, city, point));
      }
      if (!plot || !lane) return false;
      const course = plot.courseOf[lane.id];
      const [start, end] = plot.courses[course].ends.map((spot) => plot.spots[spot]);
      const way = Math.sign(bendThrough(start, end, { x: start.x + dx, y: start.y + dy }));
      const bend = limited(plot.courses[course].bend + way * NUDGE.bend);
      scene.bendCourse(course, bend);
      return saveAtRest(lane.key, () => saveBend(game, lane, bend));
    },
  };
}
