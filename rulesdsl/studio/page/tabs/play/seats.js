/** The players, and the story of the game so far. */

import { inkOn } from "../../board/drawing.js";
import { h } from "../../core/dom.js";
import { counted } from "../../core/text.js";

/** @import {Table} from "./types.js" */

const COLORS = ["#0b3d91", "#b0123c", "#0a5c36", "#5b2a86", "#7a3e00", "#005f73", "#3d3d3d", "#8a6d00"];

/** @param {number} seat */
export const seatColor = (seat) => COLORS[seat % COLORS.length];

/** @param {number} seat Its number is on its routes too, so its color is never needed. */
export const seatBadge = (seat) =>
  h(
    "span",
    {
      class: "seat-badge",
      "aria-hidden": "true",
      style: { background: seatColor(seat), color: inkOn(seatColor(seat)) },
    },
    seat + 1,
  );

/** @param {Table} table */
export function seatsTable(table) {
  const [{ pieces, unbuilt }] = table.seats;
  const headings = [...Object.keys(pieces), ...Object.keys(unbuilt), "cards", "tickets", "score"];
  const rows = table.seats.map((seat, place) => {
    const counts = [...Object.values(seat.pieces), ...Object.values(seat.unbuilt), seat.cards, seat.tickets];
    const isMoving = place === table.player;
    const name = seat.name.match(/\((.*)\)$/)?.[1] ?? seat.name;
    return h(
      "tbody",
      { class: isMoving && "moving", "aria-current": String(isMoving) },
      h(
        "tr",
        {},
        h("td", { title: seat.name }, h("div", { class: "row" }, seatBadge(place), h("span", {}, name))),
        counts.map((count) => h("td", { class: "number" }, count)),
        h("td", { class: "number score" }, seat.score),
      ),
      seat.things.length > 0 &&
        h("tr", {}, h("td", { class: "things", colspan: headings.length + 1 }, seat.things.join("; "))),
    );
  });
  const when = table.player === null ? "Game over" : `Round ${table.round}`;
  const ending = table.player !== null && table.turnsLeft !== null;
  return [
    h(
      "table",
      { class: "seats", "aria-label": "Players" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", {}, when),
          headings.map((text) => h("th", { class: "number" }, text)),
        ),
      ),
      rows,
    ),
    ending && h("p", { class: "banner" }, `The game ends in ${counted(table.turnsLeft ?? 0, "turn")}.`),
  ];
}

/** @param {string[]} story The newest comes first. */
export function storyList(story) {
  /** @type {string[][]} */
  const rounds = [[]];
  for (const line of story) {
    if (line.startsWith(" ")) rounds[0].unshift(line.trim());
    else rounds.unshift([line]);
  }
  return h(
    "ol",
    { class: "story" },
    rounds.map((lines, age) => {
      const heading = age < rounds.length - 1 ? lines.pop() : "Set-up";
      return (
        lines.length > 0 &&
        h(
          "li",
          {},
          h("b", {}, heading),
          lines.map((line) => h("p", {}, line)),
        )
      );
    }),
  );
}
