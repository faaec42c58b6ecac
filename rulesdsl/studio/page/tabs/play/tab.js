/** The Play tab. It holds no rules: the server lists the legal moves, and the page picks one. */

import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { store } from "../../core/store.js";
import { toastError } from "../../core/toasts.js";
import { notPlayable } from "../../shell/not-playable.js";
import { buildLobby } from "./lobby.js";
import { PlayScreen } from "./screen.js";

/** @import {Game, Scenery, State} from "../../core/types.js" */
/** @import {Command, Lobby, Table} from "./types.js" */

const BOT_PAUSE_MS = 450;

/** @type {import("../../core/types.js").Tab} */
export const playTab = { id: "play", title: "Play", create };

function create() {
  const element = h("div", { class: "tab-slot" });
  /** @type {Table | Lobby | null} */
  let table = null;
  /** @type {{revision: number, game: Game, scenery: Scenery} | null} */
  let board = null;
  /** @type {number | null} That of the files, when the tab last asked. Null while it is closed. */
  let revision = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let botTimer = 0;

  /** @type {Command} A click made on a screen that has since changed is dropped; Undo and the like wait their turn. */
  const command = (name, fields = {}) => {
    const seen = table?.step;
    return inTurn(async () => {
      if (["move", "back", "bot"].includes(name) && seen !== table?.step) return false;
      const answer = await post(`play/${name}`, { step: table?.step, ...fields }).catch(toastError);
      await show(answer ?? (await get("play")), Boolean(answer) || name !== "bot");
      return Boolean(answer);
    });
  };
  const lobby = buildLobby(command);
  const screen = new PlayScreen(command);

  /** @param {() => Promise<boolean>} work */
  function inTurn(work) {
    element.setAttribute("aria-busy", "true");
    const done = queue.then(work).catch(() => false);
    queue = done;
    done.then(() => queue === done && element.setAttribute("aria-busy", "false"));
    return done;
  }

  /** @type {(next: Table | Lobby, letsBotsPlay: boolean) => Promise<boolean>} */
  async function show(next, letsBotsPlay) {
    clearTimeout(botTimer);
    if (next.mode !== "lobby" && next.boardRevision !== board?.revision) {
      board = { ...(await get("play/board")), revision: next.boardRevision };
    }
    table = next;
    const { state } = store;
    if (next.mode === "lobby") {
      screen.forget();
      if (state?.game) lobby.show(next, state.game);
      put(state && !state.playable ? notPlayable(state, "played") : lobby.element);
    } else if (board) {
      put(screen.element);
      screen.show(next, board);
      const pause = matchMedia("(prefers-reduced-motion)").matches ? 0 : BOT_PAUSE_MS;
      if (letsBotsPlay && next.waiting === "bot" && revision !== null)
        botTimer = setTimeout(() => command("bot"), pause);
    }
    return true;
  }

  /** @param {HTMLElement} page */
  function put(page) {
    if (element.firstChild !== page) element.replaceChildren(page);
  }

  /** @param {KeyboardEvent} event During a game, Ctrl+Z takes back a move, not an edit to the files. */
  function undoKey(event) {
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(event.key.toLowerCase())) return;
    if (table?.mode !== "live" || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (event.key === "z" && !event.shiftKey && table.canUndo) command("undo");
  }

  return {
    element,
    /** @param {State} state */
    update(state) {
      if (state.revision === revision) return;
      revision = state.revision;
      addEventListener("keydown", undoKey, true);
      inTurn(async () => show(await get("play"), true));
    },
    hide() {
      revision = null;
      clearTimeout(botTimer);
      removeEventListener("keydown", undoKey, true);
    },
    /** @param {KeyboardEvent} event */
    onKey: (event) => screen.onKey(event),
  };
}
