/** Where every lane of a board lies. Moving a city replots only the courses near it. */

import { arc, LANE_PITCH, Line, roundTheBack, setback, shares, spacesAlong } from "./geometry.js";

/** @import {Game, Point} from "../core/types.js" */
/** @typedef {{tracks: Point[][], runs: Point[][], spaces: import("./geometry.js").Space[], isCramped: boolean}} LanePlot */

export class Plot {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.spots = game.map.spots.map((spot) => ({ ...spot }));
    this.courses = game.map.courses.map((course) => ({ ...course }));
    /** @type {number[][]} By spot. */
    this.coursesAt = this.spots.map(() => []);
    /** @type {number[]} By route. */
    this.courseOf = [];
    this.courses.forEach(({ ends, lanes }, course) => {
      for (const end of ends) this.coursesAt[end].push(course);
      for (const lane of lanes) this.courseOf[lane] = course;
    });
    this.lines = this.courses.map((_, course) => this.#linesOf(course));
    /** @type {LanePlot[]} By route. */
    this.lanes = [];
    this.courses.forEach((_, course) => this.#layLanes(course));
  }

  /** @type {(spot: number, point: Point) => number[]} Gives the routes that changed. */
  move(spot, { x, y }) {
    Object.assign(this.spots[spot], { x, y });
    return this.#replot(this.coursesAt[spot]);
  }

  /** @type {(course: number, bend: number) => number[]} Gives the routes that changed. */
  bend(course, bend) {
    this.courses[course].bend = bend;
    return this.#replot([course]);
  }

  /** @type {(route: number) => Point} */
  middleOf(route) {
    const { spaces } = this.lanes[route];
    return spaces[Math.floor((spaces.length - 1) / 2)];
  }

  /** @param {number[]} courses */
  #replot(courses) {
    for (const course of courses) this.lines[course] = this.#linesOf(course);
    for (const course of courses) this.#layLanes(course);
    return courses.flatMap((course) => this.courses[course].lanes);
  }

  /** @param {number} course */
  #linesOf(course) {
    const { ends, bend, wraps } = this.courses[course];
    const [start, end] = ends.map((spot) => this.spots[spot]);
    return wraps ? roundTheBack(start, end, bend, this.game.map.frame) : [new Line(arc(start, end, bend))];
  }

  /** @type {(course: number, spot: number) => import("./geometry.js").Spoke} */
  #spoke(course, spot) {
    const { ends, lanes } = this.courses[course];
    const lines = this.lines[course];
    const line = ends[0] === spot ? lines[0] : lines[lines.length - 1];
    const reach = Math.min(40, line.length / 3);
    const { x, y } = line.at(ends[0] === spot ? reach : line.length - reach);
    const [dx, dy] = [x - this.spots[spot].x, y - this.spots[spot].y];
    const length = Math.hypot(dx, dy) || 1;
    return { dx: dx / length, dy: dy / length, halfWidth: (lanes.length * LANE_PITCH) / 2 };
  }

  /** @param {number} course */
  #layLanes(course) {
    const { ends, lanes } = this.courses[course];
    const lines = this.lines[course];
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const [start, end] = ends.map((spot, side) => {
      const { length } = side ? last : first;
      const spare = first === last ? (length - 17 * this.game.routes[lanes[0]].length) / 2 : length / 2;
      const others = this.coursesAt[spot].filter((other) => other !== course).map((other) => this.#spoke(other, spot));
      return setback(this.#spoke(course, spot), others, length, spare);
    });
    const spans = lines.map((line) => [line === first ? start : 5, line.length - (line === last ? end : 5)]);
    lanes.forEach((route, place) => {
      const leftwards = ((lanes.length - 1) / 2 - place) * LANE_PITCH;
      const counts = shares(this.game.routes[route].length, spans);
      const runs = lines.map((line, at) => line.between(spans[at][0], spans[at][1], leftwards));
      this.lanes[route] = {
        runs,
        tracks: lines.map((line, at) => [line.points[0], ...runs[at], line.points[line.points.length - 1]]),
        spaces: lines.flatMap((line, at) => spacesAlong(line, spans[at], leftwards, counts?.[at] ?? 1)),
        isCramped: !counts,
      };
    });
  }
}
