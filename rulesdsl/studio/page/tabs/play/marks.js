/** A position, as marks on the board. */

import { LIT, SELECTED } from "../../board/marks.js";
import { seatColor } from "./seats.js";
import { letterAt } from "./tickets.js";

/** @import {Mark, Thing} from "../../board/marks.js" */
/** @import {Game} from "../../core/types.js" */
/** @import {Table, Tokens} from "./types.js" */

const OFFERED = "#19b36b";

/** @type {(place: {route?: number, city?: number}) => Thing[]} */
export const thingAt = ({ route, city }) => (route !== undefined ? [{ route }] : city !== undefined ? [{ city }] : []);

/** @type {(table: Table) => Mark[]} What can be picked. Sites are not marked at a turn's start: they may be everywhere. */
export function offerMarks({ decision }) {
  const options = decision?.options.filter(({ action }) => action !== "build") ?? [];
  const title = decision?.phase === "turn" ? "You can claim it" : "You can choose it";
  return [
    ...options.flatMap(thingAt).map((thing) => ({ ...thing, halo: OFFERED, width: 26, title })),
    ...thingAt(decision?.target ?? {}).map((thing) => ({ ...thing, halo: SELECTED, width: 34 })),
  ];
}

/** @type {(table: Table) => Mark[]} Owners' numbers and buildings are drawn as pieces. */
export const ownerMarks = ({ seats }) =>
  seats.flatMap(({ name, routes, buildings }, seat) => [
    ...routes.map((route) => ({
      route,
      fill: seatColor(seat),
      halo: seatColor(seat),
      width: 21,
      title: `Claimed by ${name}`,
    })),
    ...buildings.map(({ kind, city }) => ({ city, title: `${name} has a ${kind} here` })),
  ]);

/** @type {(table: Table) => Mark[]} Only for tooltips and screen readers. */
export const tokenMarks = ({ cityTokens, routeTokens }) => [
  ...Object.entries(cityTokens).map(([city, tokens]) => ({ city: Number(city), title: tokenWords(tokens) })),
  ...Object.entries(routeTokens).map(([route, tokens]) => ({ route: Number(route), title: tokenWords(tokens) })),
];

/** @param {Tokens[]} tokens */
const tokenWords = (tokens) => tokens.map(({ name, count }) => `${count} ${name}`).join(", ");

/** @type {(table: Table, game: Game) => Mark[]} */
export function ticketMarks({ own }, game) {
  const tickets = [...(own?.tickets ?? []), ...(own?.offered ?? [])];
  return game.cities.flatMap(({ id }) => {
    const here = tickets.flatMap((ticket, place) => (!ticket.done && ticket.cities.includes(id) ? [place] : []));
    const title = here.map((place) => `Ticket ${letterAt(place)}: ${tickets[place].text}`).join(". ");
    return here.length ? [{ city: id, text: here.map(letterAt).join(""), halo: LIT, title }] : [];
  });
}
