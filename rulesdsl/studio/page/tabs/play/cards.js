/** Cards, large and small. Each has its color's symbol and its name. */

import { swatch } from "../../core/controls.js";
import { h } from "../../core/dom.js";

/** @import {Game} from "../../core/types.js" */
/** @import {Card} from "./types.js" */

/** @type {(game: Game, card: Card) => import("../../core/types.js").Color | undefined} */
const colorOf = (game, card) => game.colors.find((color) => color.name === card.color);

/** @type {(game: Game, card: Card) => Element} */
function emblem(game, card) {
  const color = colorOf(game, card);
  if (color) return swatch(color);
  return h("span", { class: card.wild ? "emblem wild" : "emblem", "aria-hidden": "true" }, card.wild ? "★" : "▪");
}

/** @type {(game: Game, card: Card, tag: "button" | "li", attributes?: object) => HTMLElement} */
export function cardFace(game, card, tag, attributes = {}) {
  const color = colorOf(game, card);
  const style = color && { "--face": color.fill, "--face-ink": color.ink };
  return h(
    tag,
    { class: card.wild && !color ? "playing-card wild" : "playing-card", style, title: card.name, ...attributes },
    h("span", { class: "card-top" }, emblem(game, card), card.count && h("b", {}, `×${card.count}`)),
    h("span", { class: "name" }, card.name),
  );
}

/** @type {(game: Game, cards: Card[]) => HTMLElement} A row of emblems, one for each card. */
export const emblems = (game, cards) =>
  h(
    "span",
    { class: "emblems" },
    cards.flatMap((card) => Array.from({ length: card.count ?? 1 }, () => emblem(game, card))),
  );
