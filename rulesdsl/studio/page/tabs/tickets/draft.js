/** A ticket while its cities are being clicked. */

import { LIT } from "../../board/marks.js";
import { post } from "../../core/api.js";
import { edit, select, store } from "../../core/store.js";
import { counted, titleOf } from "../../core/text.js";
import { toast } from "../../core/toasts.js";

/** @import {Game, Path} from "../../core/types.js" */

/** @typedef {{cities: number[], path: Path | null, points?: number, options?: number[]}} Journey */
/** @typedef {{revision: number, path: Path | null, fields: Record<string, number>}} Quote */

export class TicketDraft {
  isTour = false;
  /** @type {string[]} Keys of cities. */
  #stops = [];
  /** @type {string | null} The city under the pointer. */
  #aimedAt = null;
  /** @type {{stops: string, quote: Quote} | null} */
  #priced = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get hasBegun() {
    return this.#stops.length > 0;
  }

  get canFinish() {
    return this.isTour && this.#stops.length > 2;
  }

  get #wanted() {
    return this.#aimedAt && !this.#stops.includes(this.#aimedAt) ? [...this.#stops, this.#aimedAt] : this.#stops;
  }

  reset(isTour = this.isTour) {
    [this.isTour, this.#stops, this.#aimedAt] = [isTour, [], null];
    this.#onChange();
  }

  /** @param {number | undefined} city */
  pick(city) {
    const key = store.state?.game?.cities[city ?? -1]?.key;
    if (!key) return this.hasBegun ? undefined : select(null);
    if (this.#stops.includes(key)) return this.canFinish ? this.finish() : this.reset();
    this.#stops = [...this.#stops, key];
    if (!this.isTour && this.#stops.length === 2) return this.finish();
    store.selection = null;
    this.#price();
  }

  /** @param {number | undefined} city */
  aim(city) {
    const key = store.state?.game?.cities[city ?? -1]?.key ?? null;
    if (!this.hasBegun || key === this.#aimedAt) return;
    this.#aimedAt = key;
    this.#price();
  }

  finish() {
    const cities = this.#stops;
    const game = store.state?.game;
    this.reset();
    /** @param {import("../../core/types.js").Ticket} ticket */
    const isSame = (ticket) =>
      ticket.cities.length === 2 && ticket.cities.every((id) => cities.includes(game?.cities[id].key ?? ""));
    const twin = cities.length === 2 && game?.tickets.find(isSame);
    if (!twin) return void edit("add-ticket", { cities });
    select(twin.key);
    toast("The deck has that ticket already");
  }

  /** @type {(game: Game) => Journey | null} */
  journey(game) {
    const cities = this.#wanted.flatMap((key) => game.cities.find((city) => city.key === key)?.id ?? []);
    const quote = this.#quote;
    return cities.length ? { cities, path: quote?.path ?? null, points: quote?.fields.points } : null;
  }

  /** @param {Game} game */
  hint(game) {
    const journey = this.journey(game);
    if (!journey) return this.isTour ? "Click three or more cities, in order." : "Click two cities to make a ticket.";
    if (journey.cities.length < 2) return `From ${game.cities[journey.cities[0]].name}: now click where it goes.`;
    const { path, points } = journey;
    const price = path ? `: ${counted(path.length, "space")}, for ${counted(points ?? 0, "point")}` : "";
    return `${titleOf(game, journey)}${this.#quote && !path ? ": no routes join them" : price}`;
  }

  get #quote() {
    const priced = this.#priced;
    return priced?.stops === this.#wanted.join("\n") && priced.quote.revision === store.state?.revision
      ? priced.quote
      : null;
  }

  async #price() {
    const cities = this.#wanted;
    this.#onChange();
    if (cities.length < 2 || this.#quote) return;
    const quote = await post("journey", { cities }).catch(() => null);
    if (!quote || cities.join("\n") !== this.#wanted.join("\n")) return;
    this.#priced = { stops: cities.join("\n"), quote };
    this.#onChange();
  }
}

/** @type {(game: Game, journey: Journey) => import("../../board/marks.js").Mark[]} */
export function journeyMarks(game, { cities, path, points, options }) {
  const lanes = (path?.routes ?? []).flatMap((id) => [id, ...game.routes[id].beside]);
  /** @param {number} place */
  const textAt = (place) => {
    const worth = options?.length ? options[place - 1] : place === cities.length - 1 ? points : undefined;
    return worth === undefined ? undefined : String(worth);
  };
  return [
    ...[...new Set(lanes)].map((route) => ({ route, halo: LIT, width: 26 })),
    ...cities.map((city, place) => ({ city, halo: "#b3261e", text: textAt(place) })),
  ];
}
