/** The Playtest tab: bots play the game many times, and what they find lies over the board. */

import { SELECTED } from "../../board/marks.js";
import { BoardView } from "../../board/view.js";
import { get } from "../../core/api.js";
import { dropdown, emptyState, field, section, segmented } from "../../core/controls.js";
import { h, refill } from "../../core/dom.js";
import { select } from "../../core/store.js";
import { toastError } from "../../core/toasts.js";
import { JobControl } from "../../shell/job.js";
import { notPlayable } from "../../shell/not-playable.js";
import { heatLegend, heatMarks, MEASURES } from "./heat.js";
import { reportSections } from "./report.js";

/** @import {Thing} from "../../board/marks.js" */
/** @import {Game, State} from "../../core/types.js" */
/** @import {Finding, Result} from "./report.js" */

/** @type {import("../../core/types.js").Tab} */
export const playtestTab = { id: "playtest", title: "Playtest", create };

function create() {
  /** @type {Result | null} */
  let result = null;
  let [finished, revision, measure] = [0, 0, "claimed"];
  const view = new BoardView("The board, with its heat map");
  const games = h("input", { type: "number", name: "games", value: 200, min: 1, max: 100000, required: true });
  const players = h("input", { type: "number", name: "players", required: true });
  const seed = h("input", { type: "number", name: "seed", value: 1, min: 0, required: true });
  const bots = dropdown("bot", "", []);
  const numbers = [games, players, seed];
  const fields = () =>
    numbers.every((input) => input.reportValidity())
      ? { bot: bots.value, ...Object.fromEntries(numbers.map((input) => [input.name, Number(input.value)])) }
      : null;
  const outdated = h("p", { class: "banner", hidden: true }, "The game has changed since this playtest.");
  const report = h(
    "div",
    {},
    emptyState(
      "No playtest yet",
      h("p", {}, "Bots play your game many times. You see which routes they fight over, and what to change."),
    ),
  );
  const job = new JobControl("playtest", "Run the playtest", fields, async (status) => {
    if (!bots.length)
      refill(
        bots,
        status.bots.map((/** @type {string} */ bot) => h("option", {}, bot)),
      );
    if (!players.checkValidity()) players.value = status.players;
    outdated.hidden = !status.outdated;
    if (status.finished === finished) return;
    finished = status.finished;
    result = (await get("playtest/result").catch(toastError)) ?? result;
    showResult(null);
  });
  const form = h(
    "div",
    { class: "playtest-form" },
    field("Games", games),
    field("Players", players),
    field("Bots", bots),
    field("Seed", seed),
  );
  const bench = h(
    "div",
    { class: "workbench playtest" },
    view.element,
    h("aside", { class: "panel" }, section("Playtest", form, job.element), outdated, report),
  );
  const element = h("div", { class: "tab-slot" });

  /** @param {Finding | null} chosen */
  function showResult(chosen) {
    if (!result) return;
    const { board, heat } = result;
    const things = chosen ? thingsOf(board.game, chosen) : [];
    /** @type {[string, string][]} */
    const layers = Object.entries(MEASURES).map(([name, { label }]) => [name, label]);
    const switcher = segmented(
      "Heat map",
      measure,
      [...layers, ["", "Plain board"]],
      (name) => ((measure = name), showResult(chosen)),
    );
    view.show(board.game, board.scenery);
    view.setMarks("heat", measure ? heatMarks(board.game, heat, measure) : []);
    view.setMarks(
      "finding",
      things.map((thing) => ({ ...thing, halo: SELECTED, width: 46 })),
    );
    view.hint(...(measure ? heatLegend(heat, measure) : []));
    view.reveal(things);
    refill(view.toolbar, h("div", { class: "floating" }, switcher));
    /** @param {Finding} finding */
    const choose = (finding) => (
      select(finding === chosen ? null : finding.thing),
      showResult(finding === chosen ? null : finding)
    );
    refill(report, ...reportSections(result, chosen, choose));
  }

  return {
    element,
    /** @type {(state: State, game: Game) => void} */
    update(state, game) {
      if (state.revision !== revision) {
        revision = state.revision;
        [players.min, players.max] = game.players.map(String);
        if (!state.playable) refill(element, notPlayable(state, "playtested"));
        else if (!bench.parentNode) refill(element, bench);
        job.refresh();
      }
      if (!result && state.playable) view.show(game);
    },
  };
}

/** @type {(game: Game, finding: Finding) => Thing[]} A ticket is shown by its cities and its shortest path. */
function thingsOf(game, { kind, ids }) {
  if (kind === "route") return ids.map((route) => ({ route }));
  const { cities, path } = game.tickets[ids[0]];
  return [...cities.map((city) => ({ city })), ...(path?.routes ?? []).map((route) => ({ route }))];
}
