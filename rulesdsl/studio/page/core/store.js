/** What the page knows of the game. It changes only on the server's word, so nothing looks saved that is not. */

import { get, post, ServerStopped } from "./api.js";
import { toast, toastError } from "./toasts.js";

/** @import {Scenery, State} from "./types.js" */

const POLL_MS = 300;
const SCENERY_DELAY_MS = 60;

export const store = {
  /** @type {State | null} */
  state: null,
  /** @type {Scenery | null} */
  scenery: null,
  /** @type {string | null} The key of the selected thing. */
  selection: null,
  /** How many edits are on their way. */
  saving: 0,
  stopped: false,
};

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let isFetchingScenery = false;
let revisionWithoutScenery = 0;

/** @param {() => void} listener */
export function subscribe(listener) {
  listeners.add(listener);
}

function announce() {
  for (const listener of listeners) listener();
}

/** @param {string | null} key */
export function select(key) {
  if (key === store.selection) return;
  store.selection = key;
  announce();
}

/**
 * Makes one undoable edit. If it is refused, this says why and gives null.
 * @param {string} op
 * @param {object} [fields]
 */
export function edit(op, fields = {}) {
  return change("edit", { op, revision: store.state?.revision, ...fields });
}

/** @param {"undo" | "redo"} way */
export async function travel(way) {
  const answer = await change(way);
  if (answer) toast(`${way === "undo" ? "Undone" : "Redone"}: ${answer.label}`);
}

/**
 * Posts to a route that answers with the new `state`. Such requests go one at a time, in order.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{state: State, label: string, select?: string | null} | null>}
 */
export function change(path, body = {}) {
  store.saving += 1;
  document.body.dataset.saving = "";
  const done = lastChange.then(async () => {
    const answer = await post(path, body).catch((error) => {
      if (error instanceof ServerStopped) store.stopped = true;
      else toastError(error);
      return null;
    });
    // After a refusal, a fresh state puts back whatever a drag or a field was showing.
    const state = answer?.state ?? (await get("state").catch(() => structuredClone(store.state)));
    store.saving -= 1;
    if (answer?.select) store.selection = answer.select;
    accept(state);
    if (!store.saving) {
      delete document.body.dataset.saving;
      announce();
    }
    return answer;
  });
  lastChange = done.catch(() => null);
  return done;
}

/** @param {State} state */
function accept(state) {
  store.state = state;
  setTimeout(fetchScenery, SCENERY_DELAY_MS);
}

async function fetchScenery() {
  const revision = store.state?.revision;
  if (isFetchingScenery || store.saving || !store.state?.game || store.scenery?.revision === revision) return;
  if (revision === revisionWithoutScenery) return;
  isFetchingScenery = true;
  const scenery = await get("scenery").catch(() => null);
  isFetchingScenery = false;
  if (scenery?.revision === store.state.revision && !store.saving) {
    store.scenery = scenery;
    announce();
  } else if (scenery) {
    setTimeout(fetchScenery, POLL_MS);
  } else {
    revisionWithoutScenery = revision ?? 0;
  }
}

/** Asks a few times a second whether the files have changed, which also shows that the server still runs. */
export async function startWatching() {
  const wasStopped = store.stopped;
  const known = store.state;
  /** @type {State | null} */
  let state = null;
  try {
    if (!store.saving) state = await get("state", known ? { since: known.revision } : {});
    store.stopped = false;
  } catch (error) {
    store.stopped = error instanceof ServerStopped;
    if (!store.stopped && !known) toastError(error);
  }
  setTimeout(startWatching, store.stopped ? POLL_MS * 5 : POLL_MS);
  if (state && store.state === known && !store.saving) {
    accept(state);
    announce();
  } else if (store.stopped !== wasStopped) {
    announce();
  } else {
    fetchScenery();
  }
}
