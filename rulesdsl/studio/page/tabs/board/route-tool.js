/** Two clicks make a route. Its first length and color are guesses, for the designer to change. */

import { plate } from "../../board/drawing.js";
import { distance, polyline } from "../../board/geometry.js";
import { SELECTED } from "../../board/marks.js";
import { dropdown } from "../../core/controls.js";
import { svg } from "../../core/dom.js";
import { edit, select } from "../../core/store.js";
import { toast } from "../../core/toasts.js";
import { changeEntry, lanesOf } from "../editing/things.js";

/** @import {City, Color, Game, Point} from "../../core/types.js" */
/** @import {Tool} from "./tab.js" */

const USUAL_PITCH = 43; // of the page to a space, as in the diagrams
const CITY_ROOM = 0.8; // spaces
const USUAL_LONGEST = 6;

/** @type {(view: import("../../board/view.js").BoardView, selecting: Tool, onChange: () => void) => Tool} */
export function routeTool(view, selecting, onChange) {
  /** @type {string | null} */
  let startKey = null;
  let kind = "";

  /** @param {Game} game */
  const startIn = (game) => game.cities.find(({ key }) => key === startKey);
  /** @param {Game} game */
  const kindIn = (game) => (game.kinds.find(({ name }) => name === kind) ?? game.kinds[0])?.name ?? "";

  /** @param {City | null} city */
  function startAt(city) {
    startKey = city?.key ?? null;
    view.scene.overlay.replaceChildren();
    view.setMarks("start", city ? [{ city: city.id, halo: SELECTED }] : []);
  }

  /** @type {(game: Game, point: Point) => void} */
  function stretch(game, point) {
    const start = startIn(game);
    if (!start) return;
    const from = game.map.spots[start.id];
    const middle = { x: (from.x + point.x) / 2, y: (from.y + point.y) / 2 };
    const band = svg("path", { class: "band", d: polyline([from, point]) });
    view.scene.overlay.replaceChildren(band, plate(String(lengthFor(game, distance(from, point))), middle, SELECTED));
  }

  /** @type {(game: Game, end: City | undefined) => Promise<void>} */
  async function finish(game, end) {
    const start = startIn(game);
    startAt(null);
    onChange();
    if (!start || !end || start === end) return;
    const color = rarestColor(game, [start.id, end.id]).name;
    const twin = game.routes.find(
      (route) => route.kind === kindIn(game) && route.cities.includes(start.id) && route.cities.includes(end.id),
    );
    if (twin) {
      select(twin.key);
      const colors = [...lanesOf(game, twin.key).map((lane) => lane.color), color];
      if (await changeEntry(twin.key, { color: colors }))
        toast("They were joined already, so the route has another lane");
    } else {
      const length = lengthFor(game, distance(game.map.spots[start.id], game.map.spots[end.id]));
      await edit("add-route", { from: start.key, to: end.key, kind: kindIn(game), length, color });
    }
  }

  return {
    title: "Add route",
    icon: "route",
    key: "R",
    hint(game) {
      const start = startIn(game);
      if (game.cities.length < 2) return "A route needs two cities. Add those first.";
      return start ? `From ${start.name}: now click where it goes.` : "Click two cities to join them. Esc ends.";
    },
    options(game) {
      if (game.kinds.length < 2) return null;
      const kinds = dropdown(
        "kind of route",
        kindIn(game),
        game.kinds.map(({ name }) => name),
        (name) => (kind = name),
      );
      kinds.setAttribute("aria-label", "Kind of new routes");
      return kinds;
    },
    pick(game, thing, point) {
      const city = game.cities[thing?.city ?? -1];
      if (startIn(game)) return void finish(game, city);
      if (!city) return selecting.pick?.(game, thing, point);
      startAt(city);
      onChange();
    },
    hover: (game, thing, point) => stretch(game, game.map.spots[thing?.city ?? -1] ?? point),
    drag(game, grab) {
      if (grab.part !== "city" || startIn(game))
        return grab.part === "lane" ? (selecting.drag?.(game, grab) ?? null) : null;
      startAt(game.cities[game.map.spots[grab.index].city]);
      return {
        move: (point) => stretch(game, point),
        drop: (_, over) => finish(game, game.cities[over?.city ?? -1]),
        cancel: () => startAt(null),
      };
    },
    nudge: selecting.nudge,
    cancel() {
      const hadBegun = startKey !== null;
      startAt(null);
      return hadBegun;
    },
  };
}

/** @type {(game: Game, apart: number) => number} In step with the routes that the board has. */
function lengthFor({ routes, map }, apart) {
  const pitches = map.courses
    .filter(({ wraps }) => !wraps)
    .map(({ ends, lanes }) => distance(map.spots[ends[0]], map.spots[ends[1]]) / (routes[lanes[0]].length + CITY_ROOM))
    .sort((one, other) => one - other);
  const pitch = pitches[Math.floor(pitches.length / 2)] || USUAL_PITCH;
  const longest = routes.reduce((most, { length }) => Math.max(most, length), USUAL_LONGEST);
  return Math.max(1, Math.min(longest, Math.round(apart / pitch - CITY_ROOM)));
}

/** @type {(game: Game, cities: number[]) => Color} The one with the fewest spaces, of those least seen at the cities. */
export function rarestColor({ colors, routes }, cities) {
  const costs = colors.slice(0, -1).map(({ name }) => {
    const own = routes.filter(({ color }) => color === name);
    const near = own.filter((route) => route.cities.some((city) => cities.includes(city))).length;
    return near * 1e6 + own.reduce((total, { length }) => total + length, 0);
  });
  return colors[Math.max(0, costs.indexOf(Math.min(...costs)))];
}
