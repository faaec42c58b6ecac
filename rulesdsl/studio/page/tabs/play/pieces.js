/** What stands on the board: each owner's number on its routes, buildings, and tokens. */

import { translation } from "../../board/drawing.js";
import { svg } from "../../core/dom.js";
import { seatColor } from "./seats.js";

/** @import {Game, Point} from "../../core/types.js" */
/** @import {Tokens} from "./types.js" */

const PITCH = 17;
const MOST_IN_A_ROW = 6;
const HOUSE = "M-9,9V-3L0,-12L9,-3V9Z";

/** @type {(table: import("./types.js").Table, plot: import("../../board/plot.js").Plot) => SVGElement[]} */
export function drawPieces({ seats, cityTokens, routeTokens }, plot) {
  const { game } = plot;
  const onRoutes = game.routes.map(({ id }) => {
    const owners = seats.flatMap(({ routes }, seat) => (routes.includes(id) ? [owner(seat, false)] : []));
    return row(plot.middleOf(id), 0, [...owners, ...discs(game, routeTokens[id])]);
  });
  const onCities = plot.spots.map((spot) => {
    const built = seats.flatMap(({ buildings }, seat) =>
      buildings.filter(({ city }) => city === spot.city).map(() => owner(seat, true)),
    );
    return row(spot, PITCH, [...built, ...discs(game, cityTokens[spot.city])]);
  });
  return [...onRoutes, ...onCities].flat();
}

/** @type {(at: Point, below: number, pieces: SVGElement[]) => SVGElement[]} It grows as the view zooms out, as a city does. */
function row(at, below, pieces) {
  const placed = pieces.map((piece, place) =>
    svg("g", { transform: translation({ x: (place - (pieces.length - 1) / 2) * PITCH, y: below }) }, piece),
  );
  return pieces.length ? [svg("g", { class: "pieces", transform: translation(at) }, svg("g", {}, placed))] : [];
}

/** @type {(seat: number, isBuilding: boolean) => SVGElement} */
function owner(seat, isBuilding) {
  const fill = seatColor(seat);
  const square = { x: -7.5, y: -7.5, width: 15, height: 15, rx: 3, fill };
  const shape = isBuilding ? svg("path", { d: HOUSE, fill }) : svg("rect", square);
  return svg("g", { class: "owner" }, shape, svg("text", { fill: "#fff" }, seat + 1));
}

/** @type {(game: Game, tokens?: Tokens[]) => SVGElement[]} A disc each, with its color's symbol or its initial. Too many are counted. */
function discs(game, tokens = []) {
  /** @type {(fill: string, sign: SVGElement) => SVGElement} */
  const disc = (fill, sign) => svg("g", { class: "token" }, svg("circle", { r: 8, fill }), sign);
  const total = tokens.reduce((sum, { count }) => sum + count, 0);
  if (total > MOST_IN_A_ROW) return [disc("#f3d27a", svg("text", {}, total))];
  return tokens.flatMap(({ name, color: colorName, count }) => {
    const color = game.colors.find((each) => each.name === colorName);
    const sign = () =>
      color?.symbol
        ? svg("path", { d: color.symbol, fill: color.ink, transform: "scale(1.9)" })
        : svg("text", { fill: color?.ink }, color?.numeral || [...name][0].toUpperCase());
    return Array.from({ length: count }, () => disc(color?.fill ?? "#f3d27a", sign()));
  });
}
