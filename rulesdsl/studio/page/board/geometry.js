/** Lines, and the spaces along them. It follows the diagrams' lanes.py, so that a drag needs no server. */

/** @import {Box, Point} from "../core/types.js" */

export const LANE_PITCH = 14.5;
export const HALF_WIDTH = 6.5;
const CITY_ROOM = 14;
const LONGEST_SPACE = 42;
const SHORTEST_PITCH = 11;
const MOST_SPACES = 20;
const GAP = 3;
const CURVE_STEPS = 16;

/** @typedef {Point & {dx: number, dy: number}} Pose A point, and the unit vector of the way on from it. */
/** @typedef {Pose & {half: number}} Space */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(points: Point[]) => string} */
export const polyline = (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join("L")}`;

/** @type {(points: Point[]) => Box} */
export function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @type {(start: Point, end: Point, bend: number) => Point[]} Its middle is `bend` times the chord to the left. */
export function arc(start, end, bend) {
  if (!bend) return [start, end];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const [lift, inset] = [(bend * 4) / 3, Math.max(1 / 3 - (bend * bend * 4) / 3, -0.5)];
  const first = { x: start.x + dx * inset + dy * lift, y: start.y + dy * inset - dx * lift };
  const second = { x: end.x - dx * inset + dy * lift, y: end.y - dy * inset - dx * lift };
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const [t, s] = [step / CURVE_STEPS, 1 - step / CURVE_STEPS];
    /** @param {"x" | "y"} axis */
    const at = (axis) => start[axis] * s ** 3 + 3 * s * t * (first[axis] * s + second[axis] * t) + end[axis] * t ** 3;
    return { x: at("x"), y: at("y") };
  });
}

/** @type {(start: Point, end: Point, point: Point) => number} The bend that takes an arc as far out as a point. */
export function bendThrough(start, end, point) {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  return ((point.x - start.x) * dy - (point.y - start.y) * dx) / (dx * dx + dy * dy || 1);
}

export class Line {
  /** @param {Point[]} points */
  constructor(points) {
    this.points = points;
    this.marks = [0];
    for (let at = 1; at < points.length; at++)
      this.marks.push(this.marks[at - 1] + distance(points[at - 1], points[at]));
    this.length = this.marks[points.length - 1];
  }

  /** @type {(along: number, leftwards?: number) => Pose} */
  at(along, leftwards = 0) {
    let step = 1;
    while (step < this.points.length - 1 && this.marks[step] < along) step++;
    const [from, to] = [this.points[step - 1], this.points[step]];
    const length = this.marks[step] - this.marks[step - 1] || 1;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const past = along - this.marks[step - 1];
    return { x: from.x + dx * past + dy * leftwards, y: from.y + dy * past - dx * leftwards, dx, dy };
  }

  /** @type {(start: number, end: number, leftwards: number) => Point[]} */
  between(start, end, leftwards) {
    const inner = this.marks.filter((mark) => start < mark && mark < end);
    return [start, ...inner, end].map((along) => this.at(along, leftwards));
  }
}

/** @type {(start: Point, end: Point, bend: number, frame: Box) => Line[]} To one edge, and on from the other. */
export function roundTheBack(start, end, bend, frame) {
  const eastwards = start.x > end.x;
  const [edge, turn] = eastwards ? [frame.right, frame.right - frame.left] : [frame.left, frame.left - frame.right];
  const whole = arc(start, { x: end.x + turn, y: end.y }, bend);
  const beyond = whole.findIndex((point) => point.x > edge === eastwards);
  if (beyond < 1) return [new Line([start, end])];
  const [inside, outside] = whole.slice(beyond - 1);
  const crossing = { x: edge, y: inside.y + ((outside.y - inside.y) * (edge - inside.x)) / (outside.x - inside.x) };
  const rest = [crossing, ...whole.slice(beyond)].map(({ x, y }) => ({ x: x - turn, y }));
  return [new Line([...whole.slice(0, beyond), crossing]), new Line(rest)];
}

/** @typedef {{dx: number, dy: number, halfWidth: number}} Spoke A course as it leaves a city. */

/** @type {(spoke: Spoke, others: Spoke[], length: number, spare: number) => number} Where its first space may start. */
export function setback(spoke, others, length, spare) {
  let needed = CITY_ROOM;
  for (const other of others) {
    const cosine = spoke.dx * other.dx + spoke.dy * other.dy;
    const sine = Math.max(Math.sqrt(Math.max(0, 1 - cosine * cosine)), 0.05);
    if (cosine > -0.5) needed = Math.max(needed, (other.halfWidth + spoke.halfWidth * cosine) / sine);
  }
  return Math.max(Math.min(needed, spare, length * 0.4), Math.min(CITY_ROOM, length / 3));
}

/** @type {(length: number, spans: number[][]) => number[] | null} Spaces on each span; null if they can't be seen. */
export function shares(length, spans) {
  const rooms = spans.map(([start, end]) => end - start);
  const room = rooms[0] + (rooms[1] ?? 0);
  if (length > MOST_SPACES || (length > 1 && room / length < SHORTEST_PITCH)) return null;
  if (spans.length === 1) return [length];
  const first = Math.max(1, Math.min(length - 1, Math.round((length * rooms[0]) / room)));
  return [first, length - first];
}

/** @type {(line: Line, span: number[], leftwards: number, count: number) => Space[]} */
export function spacesAlong(line, [start, end], leftwards, count) {
  const pitch = (end - start + GAP) / count;
  const half = Math.max(Math.min(pitch - GAP, LONGEST_SPACE) / 2, 2);
  return Array.from({ length: count }, (_, step) => {
    const middle = (start + end) / 2 + pitch * (step - (count - 1) / 2);
    const [from, to] = [line.at(middle - half, leftwards), line.at(middle + half, leftwards)];
    const length = distance(from, to) || 1;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, dx, dy, half };
  });
}

/** @type {(space: Space, shape: number[][]) => string} A shape with no corners is an oval. */
export function outline({ x, y, dx, dy, half }, shape) {
  /** @type {(along: number, side: number) => Point} */
  const at = (along, side) => ({
    x: x + dx * along + dy * side * HALF_WIDTH,
    y: y + dy * along - dx * side * HALF_WIDTH,
  });
  const unit = Math.min(HALF_WIDTH, half * 0.7);
  if (shape.length) return `${polyline(shape.map(([end, inset, side]) => at(end * (half - inset * unit), side)))}Z`;
  const straight = Math.max(half - HALF_WIDTH, 0);
  const [a, b, c, d] = [at(-straight, 1), at(straight, 1), at(straight, -1), at(-straight, -1)];
  /** @param {Point} to */
  const round = (to) => `A${HALF_WIDTH},${HALF_WIDTH} 0 0 1 ${to.x.toFixed(1)},${to.y.toFixed(1)}`;
  return `${polyline([a, b])}${round(c)}L${polyline([d]).slice(1)}${round(a)}Z`;
}
