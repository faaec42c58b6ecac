/** The heat map: each route's figure as a shade, a thickness and a number. */

import { h } from "../../core/dom.js";

/** @typedef {Record<string, Record<string, {share: number, words: string} | undefined>>} Heat By route, then measure. */

/** @type {Record<string, {label: string, legend: string}>} */
export const MEASURES = {
  claimed: { label: "Claimed", legend: "Games in which it was claimed" },
  blocked: { label: "Blocking", legend: "Games in which it blocked a player" },
  cost_ticket: { label: "Cost a ticket", legend: "Games in which losing it cost a ticket" },
};
const SHADES = ["#fff7d6", "#fed976", "#fd9a3c", "#e3401c", "#8a0a26"]; // each darker than the last
const MOST_NUMBERED = 14;

/** @type {(heat: Heat, measure: string) => number} */
const highest = (heat, measure) => Math.max(0.01, ...Object.values(heat).map((lane) => lane[measure]?.share ?? 0));

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** @type {(game: import("../../core/types.js").Game, heat: Heat, measure: string) => import("../../board/marks.js").Mark[]} */
export function heatMarks(game, heat, measure) {
  const top = highest(heat, measure);
  /** @param {number} route */
  const shareOf = (route) => heat[route]?.[measure]?.share ?? 0;
  const hottestOfItsLanes = game.routes.filter(({ id, beside }) =>
    beside.every((other) => shareOf(other) < shareOf(id) || (shareOf(other) === shareOf(id) && other >= id)),
  );
  const ranked = hottestOfItsLanes.map(({ id }) => id).sort((one, other) => shareOf(other) - shareOf(one));
  const numbered = ranked.slice(0, MOST_NUMBERED);
  return game.routes.map(({ id }) => {
    const share = shareOf(id);
    const level = Math.min(SHADES.length - 1, Math.floor((share / top) * SHADES.length));
    return {
      route: id,
      fill: SHADES[level],
      halo: level ? SHADES[level] : undefined,
      width: 13 + level * 2.5,
      text: share > 0 && numbered.includes(id) ? percent(share) : undefined,
      title: `${MEASURES[measure].legend}: ${heat[id]?.[measure]?.words ?? "none"}`,
    };
  });
}

/** @type {(heat: Heat, measure: string) => import("../../core/dom.js").Child[]} */
export const heatLegend = (heat, measure) => [
  `${MEASURES[measure].legend}: 0%`,
  h(
    "span",
    { class: "heat-scale" },
    SHADES.map((shade) => h("i", { style: { background: shade } })),
  ),
  percent(highest(heat, measure)),
];
