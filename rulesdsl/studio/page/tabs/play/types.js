/** The shapes of what the server sends about a game in play. rulesdsl/studio/play/ makes them. */

/**
 * @typedef {{id: number, name: string, color: string | null, wild: boolean, count?: number}} Card
 * @typedef {{name: string, color: string | null, count: number}} Tokens
 * @typedef {{id: number, text: string, cities: number[], done: boolean, state: string, way: number[]}} HeldTicket
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} score
 * @property {Record<string, number>} pieces
 * @property {Record<string, number>} unbuilt
 * @property {number} cards
 * @property {number} tickets
 * @property {number[]} routes
 * @property {{kind: string, city: number}[]} buildings
 * @property {string[]} things Its tokens and so on, in words.
 *
 * @typedef {object} Option A legal move.
 * @property {number} id
 * @property {string} action
 * @property {string} label
 * @property {string} [note] What it would bring.
 * @property {number} [route]
 * @property {number} [city]
 * @property {number} [card] One that is face up.
 * @property {string} [deck]
 * @property {string} [clause]
 * @property {number[]} [tickets]
 * @property {Card[]} [cards]
 *
 * @typedef {Option & {reasons: {reason: string, clauses: Record<string, string>}[]}} Refused
 * @typedef {{title: string, facts: string[], refused: Refused[], options?: Option[]}} Remark On what was last picked.
 *
 * @typedef {object} Decision
 * @property {string} phase
 * @property {string} question
 * @property {Option[]} options
 * @property {Refused[]} refused
 * @property {{route?: number, city?: number}} target What is being paid for.
 * @property {Card[]} laid
 * @property {Card[]} revealed
 * @property {boolean} canGoBack
 *
 * @typedef {object} Sheet
 * @property {string[][]} rows
 * @property {Record<string, string>} sentences
 * @property {string | null} outcome
 * @property {number[]} winners
 * @property {string[][]} holdings
 *
 * @typedef {object} Table
 * @property {"live" | "review"} mode
 * @property {number} step
 * @property {number} boardRevision
 * @property {boolean} outdated The files have changed since it began.
 * @property {string[]} story
 * @property {number | null} player
 * @property {number} round
 * @property {number | null} turnsLeft
 * @property {Seat[]} seats
 * @property {Card[]} display
 * @property {{name: string, size: number}[]} decks
 * @property {number} ticketsLeft
 * @property {string[]} supplies
 * @property {Record<string, Tokens[]>} cityTokens
 * @property {Record<string, Tokens[]>} routeTokens
 * @property {{seat: number, hand: Card[], tickets: HeldTicket[], offered: HeldTicket[]} | null} own
 * @property {Sheet} sheet
 * @property {"person" | "bot" | "hide" | "reveal" | "over"} [waiting]
 * @property {boolean} [shared] Several people are at this screen.
 * @property {boolean} [canUndo]
 * @property {string | null} [savedAs]
 * @property {Decision | null} [decision]
 * @property {number} [stop]
 * @property {number} [lastStop]
 * @property {string} [cause]
 *
 * @typedef {object} SavedGame
 * @property {string} key
 * @property {string} name
 * @property {number} saved
 * @property {string | null} problem
 * @property {number} [players]
 * @property {number} [moves]
 * @property {string} [outcome]
 * @property {boolean} [resumable]
 *
 * @typedef {{mode: "lobby", step: number, bots: string[], records: SavedGame[]}} Lobby
 * @typedef {(name: string, fields?: object) => Promise<boolean>} Command False if it was refused.
 *
 * @typedef {object} Sitting What every part of the screen is drawn from.
 * @property {Table} table
 * @property {import("../../core/types.js").Game} game
 * @property {Command} command
 * @property {(option: Option) => void} play
 * @property {(remark: Remark | null) => void} remark
 * @property {(things: import("../../board/marks.js").Thing[]) => void} point Shows them on the board for a moment.
 */

export {};
