/** The cities that no ticket names, and the routes that lie on no ticket's shortest path. */

import { button, section } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { counted, titleOf } from "../../core/text.js";

/** @import {Game} from "../../core/types.js" */
/** @import {Mark, Thing} from "../../board/marks.js" */

const NEGLECTED = "#a3246b";
const MOST_LISTED = 40;

/** @param {Game} game */
function neglectIn({ cities, routes, tickets }) {
  const named = cities.map(() => 0);
  for (const city of tickets.flatMap((ticket) => ticket.cities)) named[city] += 1;
  // Of several ways between two neighbors that are equally short, a path holds only one.
  /** @param {import("../../core/types.js").Route} route */
  const step = (route) => `${route.cities.toSorted()} ${route.length}`;
  const used = new Set(tickets.flatMap(({ path }) => path?.routes ?? []).map((id) => step(routes[id])));
  return {
    named,
    cities: cities.filter(({ id }) => !named[id]),
    routes: routes.filter((route) => !used.has(step(route))),
  };
}

/** @type {(game: Game) => Mark[]} Every city shows how many tickets name it. */
export function neglectMarks(game) {
  const { named, routes } = neglectIn(game);
  return [
    ...routes.map(({ id }) => ({ route: id, halo: NEGLECTED, dashed: true, title: "On no ticket’s shortest path" })),
    ...named.map((count, city) => ({
      city,
      text: String(count),
      title: `Named by ${counted(count, "ticket")}`,
      ...(count ? {} : { halo: NEGLECTED, dashed: true }),
    })),
  ];
}

/** @type {(game: Game, view: import("../../board/view.js").BoardView) => HTMLElement} */
export function neglectPanel(game, view) {
  const { cities, routes } = neglectIn(game);
  /** @type {(summary: string, items: [string, Thing][]) => HTMLElement} */
  const group = (summary, items) => {
    /** @param {Thing} thing */
    const show = (thing) => {
      view.setCursor(thing);
      view.reveal([thing]);
    };
    const links = items
      .slice(0, MOST_LISTED)
      .map(([name, thing]) => button(name, () => show(thing), { class: "small" }));
    const more = items.length > MOST_LISTED && h("span", { class: "muted" }, `and ${items.length - MOST_LISTED} more`);
    return h("details", {}, h("summary", {}, summary), h("div", { class: "row wrap" }, links, more));
  };
  const lone = [...new Map(routes.map((route) => [route.key, route])).values()];
  return section(
    "What the deck neglects",
    cities.length
      ? group(
          `${counted(cities.length, "city", "cities")} on no ticket`,
          cities.map(({ name, id }) => [name, { city: id }]),
        )
      : h("p", {}, "Every city is on a ticket."),
    lone.length
      ? group(
          `${counted(lone.length, "route")} on no ticket’s shortest path`,
          lone.map((route) => [titleOf(game, route), { route: route.id }]),
        )
      : h("p", {}, "Every route is on some ticket’s shortest path."),
  );
}
