/** Requests to the server. Addresses are relative, so each carries the token that is in the page's own. */

/** The server said no, and why. */
export class Refusal extends Error {}

/** There was no answer. */
export class ServerStopped extends Error {
  constructor() {
    super("the studio has stopped, so nothing was saved");
  }
}

/** @type {(path: string, query?: Record<string, string | number>) => string} */
export function addressOf(path, query = {}) {
  const parameters = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  return `api/${path}${parameters.size ? `?${parameters}` : ""}`;
}

/** @type {(path: string, query?: Record<string, string | number>) => Promise<any>} */
export const get = (path, query) => ask(addressOf(path, query), {});

/** @type {(path: string, body?: object) => Promise<any>} */
export const post = (path, body = {}) =>
  ask(addressOf(path), { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** @type {(address: string, options: RequestInit) => Promise<any>} */
async function ask(address, options) {
  const response = await fetch(address, options).catch(() => null);
  const text = await response?.text().catch(() => undefined);
  // A later studio on the same port has another token.
  if (!response || text === undefined || response.status === 403) throw new ServerStopped();
  if (response.ok) return JSON.parse(text);
  if (response.status >= 500) throw new Refusal("the studio met a fault of its own. The terminal has the details");
  throw new Refusal(response.headers.get("Content-Type") === "application/json" ? JSON.parse(text).error : text);
}
