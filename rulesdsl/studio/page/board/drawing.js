/** The SVG for one lane, city or name. */

import { svg } from "../core/dom.js";
import { HALF_WIDTH, outline, polyline } from "./geometry.js";

/** @import {Box, City, Color, Game, Label, Point, Route} from "../core/types.js" */
/** @import {LanePlot} from "./plot.js" */

const MOST_LANES_IN_FULL = 500; // a larger board has one symbol to a lane
const SIDES = { above: [0, -1], below: [0, 1], left: [-1, 0], right: [1, 0] };

/** @type {(point: Point) => string} */
export const translation = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** @type {(game: Game, route: Route, plot: LanePlot) => string} */
export function spacesPath(game, route, { spaces }) {
  const shape = game.kinds.find((kind) => kind.name === route.kind)?.shape ?? [];
  return spaces.map((space) => outline(space, shape)).join("");
}

/** @type {(game: Game, route: Route, plot: LanePlot) => SVGElement[]} */
export function drawLane(game, route, plot) {
  const color = game.colors.find((each) => each.name === route.color) ?? game.colors[game.colors.length - 1];
  const { spaces, isCramped } = plot;
  const middle = spaces[Math.floor((spaces.length - 1) / 2)];
  const signed = isCramped ? [] : game.routes.length > MOST_LANES_IN_FULL ? [middle] : spaces;
  const letters = route.id > Math.min(...route.beside) ? "" : route.marks.map((mark) => mark.letters).join(" ");
  const tagAt = { x: middle.x + middle.dy * (HALF_WIDTH + 7), y: middle.y - middle.dx * (HALF_WIDTH + 7) };
  return [
    svg("path", { class: "track", d: plot.tracks.map(polyline).join("") }),
    svg("path", { class: "reach", d: plot.runs.map(polyline).join("") }),
    svg("path", { class: "spaces", d: spacesPath(game, route, plot), fill: color.fill }),
    ...signed.flatMap((space) => symbol(color, space)),
    ...(isCramped ? [svg("text", { transform: translation(middle), fill: color.ink }, route.length)] : []),
    ...(letters ? [plate(letters, tagAt, route.marks[0].color, "tag")] : []),
  ];
}

/** @type {(color: Color, at: Point) => SVGElement[]} */
function symbol(color, at) {
  const look = { class: "symbol", fill: color.ink };
  if (color.symbol) return [svg("path", { ...look, d: color.symbol, transform: `${translation(at)} scale(1.7)` })];
  return color.numeral ? [svg("text", { ...look, transform: translation(at) }, color.numeral)] : [];
}

/** @type {(text: string, at: Point, fill: string, look?: string) => SVGElement} A few letters on a rounded plate. */
export function plate(text, at, fill, look = "plate") {
  const width = Math.max(16, text.length * 7 + 7);
  const face = svg("rect", { x: -width / 2, y: -8, width, height: 16, rx: 8, fill });
  return svg(
    "g",
    { class: look, transform: translation(at) },
    svg("g", {}, face, svg("text", { fill: inkOn(fill) }, text)),
  );
}

/** @param {string} fill As #rrggbb. */
export function inkOn(fill) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
  return 299 * red + 587 * green + 114 * blue > 140000 ? "#26221c" : "#ffffff";
}

/** @type {(city: City) => SVGElement} A dead end is square. */
export function drawCity({ letters, fill, ink, deadEnd }) {
  const [width, height] = letters ? [Math.max(22, letters.length * 7.5 + 8), 22] : [18, 18];
  return svg(
    "g",
    {},
    svg("circle", { class: "reach", r: 15 }),
    svg("rect", { class: "dot", x: -width / 2, y: -height / 2, width, height, rx: deadEnd ? 2 : height / 2, fill }),
    letters && svg("text", { fill: ink }, letters),
  );
}

/** @type {(city: City) => Label} Until the server has found a clear place for it. */
export function roughLabel({ name, label }) {
  let [x, y] = [0, 0];
  for (const word of (label ?? "above").split("-")) {
    const [across, down] = SIDES[/** @type {keyof typeof SIDES} */ (word)];
    [x, y] = [x + across, y + down];
  }
  const gap = x && y ? 10 : 14;
  const [middle, level] = [x * (gap + 20), y * (gap + 8)];
  return { name, lines: [name], box: { left: middle - 20, right: middle + 20, top: level - 8, bottom: level + 8 } };
}

/** @type {(label: Label) => SVGElement} It hangs by the edge nearest its city, so that it grows away from there. */
export function drawLabel({ lines, box }) {
  const [x, anchor] =
    box.left > -4 ? [box.left, "start"] : box.right < 4 ? [box.right, "end"] : [(box.left + box.right) / 2, "middle"];
  const [y, rise] = box.top > -4 ? [box.top, 0] : box.bottom < 4 ? [box.bottom, 1] : [(box.top + box.bottom) / 2, 0.5];
  const first = 0.55 - rise * lines.length * 1.08;
  return svg(
    "text",
    { y, "text-anchor": anchor },
    lines.map((line, at) => svg("tspan", { x, dy: `${at ? 1.08 : first}em` }, line)),
  );
}

/** @type {(box: Box) => Record<string, number>} */
export const rectOf = ({ left, top, right, bottom }) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
