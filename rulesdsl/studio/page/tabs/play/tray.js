/** Under the board: the face-up cards and decks to take from, and the hand. */

import { h } from "../../core/dom.js";
import { cardFace } from "./cards.js";

/** @import {Option, Sitting} from "./types.js" */

/** @param {Sitting} sitting */
export function tray(sitting) {
  const { table, game } = sitting;
  const faceUp = table.display.map((card, place) =>
    cardFace(game, card, "button", {
      name: `face-up ${place}`,
      "aria-label": `Take the face-up ${card.name}`,
      ...behaviour(sitting, (option) => option.card === card.id),
    }),
  );
  const decks = table.decks.map(({ name, size }) =>
    back(
      `${name} deck`,
      size,
      "",
      behaviour(sitting, (option) => option.deck === name),
    ),
  );
  const tickets = back(
    "tickets",
    table.ticketsLeft,
    "ticket-deck",
    behaviour(sitting, ({ action }) => action === "draw"),
  );
  const { own } = table;
  const whose = own && (table.shared || table.mode === "review") ? `Seat ${own.seat + 1}’s hand` : "Your hand";
  return [
    h(
      "section",
      { "aria-label": "Cards to take" },
      h("h3", {}, "To take"),
      h("div", { class: "cards" }, faceUp, decks, tickets),
    ),
    h(
      "section",
      { class: "hand", "aria-label": "Hand" },
      h("h3", {}, own ? whose : "Hands are hidden"),
      own &&
        h(
          "ul",
          { class: "cards" },
          own.hand.map((card) => cardFace(game, card, "li")),
        ),
      own?.hand.length === 0 && h("p", { class: "muted" }, "No cards"),
    ),
  ];
}

/** @type {(name: string, size: number, look: string, attributes: object) => HTMLElement} */
const back = (name, size, look, attributes) =>
  h(
    "button",
    { class: `playing-card back ${look}`, name, "aria-label": `Draw: ${name}, ${size} left`, ...attributes },
    h("span", { class: "card-top" }, h("b", {}, size)),
    h("span", { class: "name" }, name),
  );

/** @type {(sitting: Sitting, isIt: (option: Option) => boolean) => object} A refused card can still be asked why. */
function behaviour({ table, play, remark }, isIt) {
  const option = table.decision?.options.find(isIt);
  const refused = table.decision?.refused.find(isIt);
  const onclick = () => (option ? play(option) : refused && remark({ title: "", facts: [], refused: [refused] }));
  return { onclick, "aria-disabled": String(!option), "data-refused": Boolean(refused) };
}
