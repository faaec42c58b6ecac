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

/** @type {(table: Table) => Mark[]} */
export function ownerMarks({ seats }) {
  /** @type {Map<string, {thing: Thing, owners: number[], titles: string[]}>} */
  const owned = new Map();
  seats.forEach(({ name, routes, buildings }, seat) => {
    /** @type {(thing: Thing, title: string) => void} */
    const note = (thing, title) => {
      const { owners, titles } = owned.get(JSON.stringify(thing)) ?? { owners: [], titles: [] };
      owned.set(JSON.stringify(thing), { thing, owners: [...owners, seat], titles: [...titles, title] });
    };
    for (const route of routes) note({ route }, `Claimed by ${name}`);
    for (const { kind, city } of buildings) note({ city }, `${name} has a ${kind} here`);
  });
  return [...owned.values()].map(({ thing, owners, titles }) => ({
    ...thing,
    fill: seatColor(owners[0]),
    halo: thing.route === undefined ? undefined : seatColor(owners[0]),
    width: 19,
    stamp: [...new Set(owners)].map((seat) => seat + 1).join(""),
    title: titles.join(". "),
  }));
}

/** @type {(table: Table, game: Game) => Mark[]} A city's ticket letters and tokens share one plate. */
export function plateMarks({ own, cityTokens, routeTokens }, game) {
  const tickets = [...(own?.tickets ?? []), ...(own?.offered ?? [])];
  const cities = game.cities.flatMap(({ id }) => {
    const here = tickets.flatMap((ticket, place) => (!ticket.done && ticket.cities.includes(id) ? [place] : []));
    const tokens = cityTokens[id] ?? [];
    const text = [here.map(letterAt).join(""), tokenSign(tokens)].filter(Boolean).join(" ");
    const titles = [...here.map((place) => `Ticket ${letterAt(place)}: ${tickets[place].text}`), ...tokenWords(tokens)];
    return text ? [{ city: id, text, halo: here.length ? LIT : undefined, title: titles.join(". ") }] : [];
  });
  const routes = Object.entries(routeTokens).map(([route, tokens]) => ({
    route: Number(route),
    text: tokenSign(tokens),
    title: tokenWords(tokens).join(),
  }));
  return [...cities, ...routes];
}

/** @param {Tokens[]} tokens One token shows its first letters; several show their number. */
function tokenSign(tokens) {
  const total = tokens.reduce((sum, { count }) => sum + count, 0);
  return total === 1 ? `●${[...tokens[0].name].slice(0, 3).join("")}` : total ? `●${total}` : "";
}

/** @param {Tokens[]} tokens */
const tokenWords = (tokens) => (tokens.length ? [tokens.map(({ name, count }) => `${count} ${name}`).join(", ")] : []);
