/** Keeps fast typing from queueing up work on the server. */

import { post } from "../../core/api.js";

/**
 * One request at a time: of those made meanwhile only the last is sent, and only its answer is used.
 * @param {string} path
 * @param {(answer: any) => void} use Given null if the server refused.
 * @returns {(body: object | null) => void} Null only drops what was asked before.
 */
export function askingForLatest(path, use) {
  /** @type {object | null} */
  let wanted = null;
  let isAsking = false;
  return async (body) => {
    wanted = body;
    if (isAsking) return;
    isAsking = true;
    while (wanted) {
      /** @type {object} */
      const asked = wanted;
      const answer = await post(path, asked).catch(() => null);
      if (asked !== wanted) continue;
      wanted = null;
      use(answer);
    }
    isAsking = false;
  };
}
