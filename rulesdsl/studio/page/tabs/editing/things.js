/** From keys to things and back, and what both editing tabs do to them. */

import { edit, select, store, travel } from "../../core/store.js";
import { counted, titleOf } from "../../core/text.js";
import { toast } from "../../core/toasts.js";

/** @import {Game, Problem, Route} from "../../core/types.js" */
/** @import {Mark, Thing} from "../../board/marks.js" */

/** @type {(game: Game, key: string | null) => Route[]} */
export const lanesOf = (game, key) => game.routes.filter((route) => route.key === key);

/** @type {(game: Game, key: string | null) => Thing[]} A city, or the lanes of a route. */
export const thingsOf = (game, key) => [
  ...game.cities.filter((city) => city.key === key).map(({ id }) => ({ city: id })),
  ...lanesOf(game, key).map(({ id }) => ({ route: id })),
];

/** @type {(game: Game, thing: Thing | null) => string | null} */
export const keyOf = (game, thing) => (game.cities[thing?.city ?? -1] ?? game.routes[thing?.route ?? -1])?.key ?? null;

/** @type {(thing: string, changes: object) => Promise<unknown>} A null drops its key. */
export const changeEntry = (thing, changes) => edit("change", { thing, changes });

/** @type {(game: Game, key: string) => Promise<void>} There is no question first, since Undo is at hand. */
export async function removeEntry(game, key) {
  const city = game.cities.find((each) => each.key === key);
  const other = [...game.routes, ...game.tickets].find((each) => each.key === key);
  if (!(city || other) || !(await edit("remove", { thing: key }))) return;
  /** @type {(items: {cities: number[]}[], noun: string) => string[]} */
  const lost = (items, noun) => {
    const count = items.filter(({ cities }) => city && cities.includes(city.id)).length;
    return count ? [counted(count, noun)] : [];
  };
  const along = [...lost(game.routes, "route"), ...lost(game.tickets, "ticket")].join(" and ");
  if (store.selection === key) select(null);
  const name = other ? titleOf(game, other) : city?.name;
  toast(`Deleted ${name}${along && `, with ${along}`}`, { action: { label: "Undo", run: () => travel("undo") } });
}

/** @type {(game: Game, problems: Problem[]) => Mark[]} An error's badge lies over a warning's. */
export function problemMarks(game, problems) {
  /** @type {Map<string | null, Thing>} */
  const things = new Map();
  for (const { key, id } of game.cities) things.set(key, { city: id });
  for (const { key, id } of game.routes) things.set(key, { route: id });
  return problems
    .toSorted((one, other) => other.severity.localeCompare(one.severity))
    .flatMap(({ thing, severity, message }) => {
      const found = things.get(thing);
      return found ? [{ ...found, badge: severity, title: `${severity}: ${message}` }] : [];
    });
}
