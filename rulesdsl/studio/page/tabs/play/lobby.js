/** Before a game: who sits where, and the saved games. */

import { button, dropdown, field, fieldGroup, segmented } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { counted, sentence } from "../../core/text.js";
import { seatBadge } from "./seats.js";

/** @import {Command, Lobby, SavedGame} from "./types.js" */

const PERSON = "you";
const USUAL_PLAYERS = 3;

/** @param {Command} command */
export function buildLobby(command) {
  const seats = [PERSON];
  let players = USUAL_PLAYERS;
  const seed = h("input", { type: "number", name: "seed", min: 0, step: 1, placeholder: "A new deal" });
  const element = h("div", { class: "page lobby" });

  /** @type {(lobby: Lobby, game: import("../../core/types.js").Game) => void} */
  function show(lobby, game) {
    const [fewest, most] = game.players;
    players = Math.min(most, Math.max(fewest, players));
    while (seats.length < players) seats.push(lobby.bots[0]);
    const counts = Array.from({ length: most - fewest + 1 }, (_, place) => String(fewest + place));
    const kinds = [[PERSON, "A person at this screen"], ...lobby.bots.map((bot) => [bot, `Bot: ${bot}`])];
    const start = () =>
      seed.reportValidity() &&
      command("start", { seats: seats.slice(0, players), seed: seed.value ? Number(seed.value) : null });
    /** @param {string} count */
    const resize = (count) => {
      players = Number(count);
      show(lobby, game);
    };
    const form = h(
      "section",
      { class: "card sheet stack", "aria-label": "New game" },
      h("h2", {}, `Play ${game.name}`),
      fieldGroup(
        "Players",
        segmented(
          "Players",
          String(players),
          counts.map((count) => [count, count]),
          resize,
        ),
      ),
      fieldGroup(
        "Seat 1 starts. Where several people play, hands are hidden between turns.",
        seats.slice(0, players).map((kind, seat) =>
          h(
            "label",
            { class: "row" },
            seatBadge(seat),
            h("span", { class: "unseen" }, `Seat ${seat + 1}`),
            dropdown(`seat ${seat + 1}`, kind, kinds, (value) => (seats[seat] = value)),
          ),
        ),
      ),
      field("Seed: the same number deals the same cards", seed),
      button("Start the game", start, { class: "primary", icon: "play" }),
    );
    const saved = h(
      "section",
      { class: "card sheet stack", "aria-label": "Saved games" },
      h("h2", {}, "Saved games"),
      lobby.records.length === 0 && h("p", { class: "muted" }, "None yet. A game is saved when you leave it."),
      h(
        "ul",
        { class: "records" },
        lobby.records.map((record) => savedGame(record, command)),
      ),
    );
    refill(element, form, saved);
  }

  return { element, show };
}

/** @type {(record: SavedGame, command: Command) => HTMLElement} */
function savedGame({ key, name, saved, problem, players, moves, outcome, resumable }, command) {
  const when = new Date(saved * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const facts = [when, players && counted(players, "player"), counted(moves ?? 0, "move"), outcome];
  /** @type {(label: string, verb: string) => HTMLElement} */
  const opener = (label, verb) =>
    button(label, () => command(verb, { record: key }), {
      class: "small",
      name: `${verb} ${key}`,
      "aria-label": `${label} ${name}`,
    });
  return h(
    "li",
    { class: "row" },
    h(
      "span",
      { class: "grow" },
      h("b", {}, name),
      h("small", {}, problem ? sentence(problem) : facts.filter(Boolean).join(" · ")),
    ),
    !problem && resumable && opener("Resume", "resume"),
    !problem && opener("Step through", "review"),
  );
}
