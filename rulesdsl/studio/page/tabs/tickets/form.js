/** The selected ticket. */

import { post } from "../../core/api.js";
import { button, field, numberInput } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { capitalized, counted, titleOf } from "../../core/text.js";
import { entryForm } from "../editing/entry-form.js";
import { changeEntry } from "../editing/things.js";

/** @import {Game, Ticket} from "../../core/types.js" */

/** @type {(game: Game, ticket: Ticket) => HTMLElement} */
export function ticketForm(game, ticket) {
  const { key, path } = ticket;
  /** @type {("points" | "reduced" | "penalty")[]} */
  const figures = ticket.tour ? ["points", "reduced", "penalty"] : ["points"];
  const inputs = ticket.options.length
    ? endFields(game, ticket)
    : figures.map((name) =>
        field(
          capitalized(name),
          numberInput(name, ticket[name], (value) => changeEntry(key, { [name]: value }), { required: true }),
        ),
      );
  const copies = game.tickets.filter((each) => each.key === key).length;
  /** @param {number | null} count */
  const setCopies = (count) => changeEntry(key, { copies: count === 1 ? null : count });
  const advice = h("p", { class: "muted note" }, path ? `Its shortest path is ${counted(path.length, "space")}. ` : "");
  if (path && !ticket.options.length) offerPoints(game, ticket, advice);
  return entryForm(
    game,
    ticket,
    "ticket",
    titleOf(game, ticket),
    h(
      "div",
      { class: "numbers" },
      inputs,
      !ticket.tour && field("Copies", numberInput("copies", copies, setCopies, { min: 1 })),
    ),
    advice,
  );
}

/** @type {(game: Game, ticket: Ticket) => HTMLElement[]} One for each of a choice of ends. */
function endFields(game, { key, cities, options }) {
  const ends = new Map(options.map((points, place) => [game.cities[cities[place + 1]].name, points]));
  return [...ends].map(([name, points]) => {
    /** @param {number | null} value */
    const commit = (value) =>
      changeEntry(key, { to: Object.fromEntries(ends.set(name, value ?? points)), points: null });
    return field(`To ${name}`, numberInput(`to ${name}`, points, commit, { required: true }));
  });
}

/** @type {(game: Game, ticket: Ticket, advice: HTMLElement) => Promise<void>} */
async function offerPoints(game, { key, cities, tags, points }, advice) {
  const quote = await post("journey", { cities: cities.map((id) => game.cities[id].key), tags }).catch(() => null);
  const fair = quote?.fields.points;
  if (fair === points) advice.append("It pays the deck’s rate.");
  else if (fair)
    advice.append(button(`Make it ${fair}, the deck’s rate`, () => changeEntry(key, quote.fields), { class: "link" }));
}
