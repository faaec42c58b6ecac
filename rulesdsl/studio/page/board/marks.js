/** What a tab lays over the board: selections, paths, owners, heat and problems. */

import { svg } from "../core/dom.js";
import { inkOn, plate, spacesPath, translation } from "./drawing.js";
import { polyline } from "./geometry.js";

/** @typedef {{city: number, route?: undefined} | {route: number, city?: undefined}} Thing By id. */

/**
 * Colors are #rrggbb. Give a color a `text`, `dashed` or `badge` too, for those who can't tell it apart.
 * @typedef {object} Look
 * @property {string} [halo] A glow round it.
 * @property {boolean} [dashed] The halo is broken.
 * @property {number} [width] Of a route's halo; by default 24, where a lane is 13.
 * @property {string} [fill] Paints over its spaces, or its dot.
 * @property {string} [stamp] A letter or two on each painted space, such as the owner's.
 * @property {string} [text] On a plate at its middle; beside a city that has a `fill`.
 * @property {"error" | "warning" | "tight"} [badge]
 * @property {string} [title] Added to its tooltip, and to what a screen reader says of it.
 *
 * @typedef {Thing & Look} Mark
 */

export const SELECTED = "#1a73e8";
export const LIT = "#ffb300";

const BADGES = {
  error: { shape: "M-4,-9.5H4L9.5,-4V4L4,9.5H-4L-9.5,4V-4Z", sign: "M-3.5,-3.5L3.5,3.5M3.5,-3.5L-3.5,3.5" },
  warning: { shape: "M0,-11L11,8H-11Z", sign: "M0,-4V1M0,4.6V4.7" },
  tight: { shape: "M-10,-7H10V7H-10Z", sign: "M-6,0H6M-3.5,-3L-6.5,0L-3.5,3M3.5,-3L6.5,0L3.5,3" },
};

/** @typedef {{under: SVGElement[], over: SVGElement[], onCities: SVGElement[], top: SVGElement[]}} MarkParts */

/** @type {(plot: import("./plot.js").Plot, marks: Mark[]) => MarkParts} */
export function drawMarks(plot, marks) {
  /** @type {MarkParts} */
  const parts = { under: [], over: [], onCities: [], top: [] };
  for (const mark of marks) {
    if (mark.route !== undefined && plot.lanes[mark.route]) markLane(plot, mark.route, mark, parts);
    if (mark.city === undefined || !plot.game.cities[mark.city]) continue;
    const flags = plot.spots.slice(plot.game.cities.length).filter((spot) => spot.city === mark.city);
    for (const spot of [plot.spots[mark.city], ...flags]) markCity(spot, mark, parts);
  }
  return parts;
}

/** @type {(plot: import("./plot.js").Plot, route: number, look: Look, parts: MarkParts) => void} */
function markLane(plot, route, { halo, dashed, width, fill, stamp, text, badge }, { under, over, top }) {
  const lane = plot.lanes[route];
  const middle = plot.middleOf(route);
  if (halo) {
    const d = lane.tracks.map(polyline).join("");
    under.push(svg("path", { class: dashed ? "halo dashed" : "halo", d, stroke: halo, "stroke-width": width ?? 24 }));
  }
  if (fill) over.push(svg("path", { class: "painted", d: spacesPath(plot.game, plot.game.routes[route], lane), fill }));
  for (const space of fill && stamp ? lane.spaces : []) {
    over.push(svg("text", { transform: translation(space), fill: inkOn(fill ?? "") }, stamp));
  }
  if (text) top.push(plate(text, middle, fill ?? halo ?? "#ffffff"));
  if (badge) top.push(drawBadge(badge, middle, false));
}

/** @type {(spot: import("../core/types.js").Point, look: Look, parts: MarkParts) => void} */
function markCity(spot, { halo, dashed, fill, stamp, text, badge }, { onCities, top }) {
  /** @param {SVGElement} shape */
  const onCity = (shape) =>
    onCities.push(svg("g", { class: "on-city", transform: translation(spot) }, svg("g", {}, shape)));
  if (halo) onCity(svg("circle", { class: dashed ? "ring dashed" : "ring", r: 16, stroke: halo }));
  if (fill) onCity(svg("circle", { class: "painted", r: 11, fill }));
  if (fill && stamp) onCity(svg("text", { fill: inkOn(fill) }, stamp));
  if (text) top.push(plate(text, fill ? { x: spot.x + 17, y: spot.y + 15 } : spot, fill ?? halo ?? "#ffffff"));
  if (badge) top.push(drawBadge(badge, spot, true));
}

/** @type {(badge: keyof typeof BADGES, at: import("../core/types.js").Point, isBeside: boolean) => SVGElement} */
function drawBadge(badge, at, isBeside) {
  const { shape, sign } = BADGES[badge];
  const paths = [svg("path", { d: shape }), svg("path", { class: "sign", d: sign })];
  const shifted = svg("g", { transform: isBeside && "translate(13 11)" }, paths);
  return svg("g", { class: `map-badge ${badge}`, transform: translation(at) }, svg("g", {}, shifted));
}
