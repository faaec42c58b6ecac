/** The shapes of what the server sends about the rules. rulesdsl/studio/tabs/rules.py makes them. */

/**
 * @typedef {{name: string, text: string, wording: string, isCheck: boolean, inheritedFrom: string | null}} Clause
 * @typedef {{name: string, value: any, inheritedFrom: string | null}} Named A deck, table or the like, as it is written.
 *
 * @typedef {object} Rules
 * @property {number} revision
 * @property {Clause[]} clauses
 * @property {string[]} removed Inherited names that the game leaves out.
 * @property {Record<string, any>} settings In the shape of game.yaml.
 * @property {string[]} ownSettings Dotted paths.
 * @property {Record<string, Named[]>} entries Under "decks", "tables", "prizes", "tokens" and "spots".
 *
 * @typedef {object} Remark
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} help
 * @property {string[]} excerpt The sentence before, at and after the fault.
 * @property {{label: string, text: string}[]} fixes Each has the whole mended sentence.
 *
 * @typedef {{problems: Remark[], elsewhere: Remark[], meaning: {understood: string, notes: string[]} | null}} Trial
 * @typedef {{word: string, kind: string, text: string}} Completion `text` is all that then stands before the caret.
 *
 * @typedef {object} Recipe
 * @property {string} title
 * @property {string} topic
 * @property {string} about
 * @property {Record<string, string>} files
 * @property {Record<string, string>} clauses
 * @property {string[]} replaces
 * @property {string[]} needsBoard
 */

export {};
