/** Words for the page. */

/** @type {(count: number, noun: string, many?: string) => string} */
export const counted = (count, noun, many = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : many}`;

/** @type {(text: string) => string} */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(text: string) => string} A message of the command line's, as a sentence. A file's name keeps its case. */
export const sentence = (text) => (/^\S+\.\w/.test(text) ? text : capitalized(text)) + (/[.?!]$/.test(text) ? "" : ".");

/** @type {(game: import("./types.js").Game, thing: {cities: number[], options?: number[]}) => string} */
export function titleOf(game, thing) {
  const [first, ...rest] = thing.cities.map((city) => game.cities[city].name);
  return `${first} – ${rest.join(thing.options?.length ? " or " : " – ")}`;
}

/** @type {(text: string) => (string | HTMLElement)[]} What stands between backquotes is set as code. */
export const withCode = (text) =>
  text
    .split("`")
    .map((part, place) => (place % 2 ? Object.assign(document.createElement("code"), { textContent: part }) : part));
