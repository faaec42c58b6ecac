/** The shapes of what the server sends. rulesdsl/studio/model/ makes them. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 *
 * @typedef {object} Entry
 * @property {number} id Its place in the game's list, and its id in an engine. It changes as the board is edited.
 * @property {string} key Survives other edits. The lanes of one entry share it, as do the copies of a ticket.
 * @property {string[]} tags
 * @property {Record<string, number>} numbers
 * @property {Record<string, number>} [tokens] Put on a city or route at set-up.
 * @property {string | null} inheritedFrom
 *
 * @typedef {Entry & {
 *   name: string, fill: string, ink: string, letters: string, deadEnd: boolean, region: string | null, placed: boolean,
 *   lat: number | null, lon: number | null, x: number | null, y: number | null, shift: number[], label: string | null,
 * }} City
 * @typedef {Entry & {
 *   cities: number[], kind: string, length: number, color: string, beside: number[], bend: number | null,
 *   wrap: boolean | null, marks: {letters: string, color: string}[],
 * }} Route One lane.
 * @typedef {{length: number, cities: number[], routes: number[]}} Path
 * @typedef {Entry & {
 *   cities: number[], tour: boolean, points: number, reduced: number | null, penalty: number | null,
 *   options: number[], path: Path | null,
 * }} Ticket
 *
 * @typedef {{name: string, fill: string, ink: string, symbol: string, numeral: string}} Color Gray is the last.
 * @typedef {{name: string, stock: number, shape: number[][]}} Kind
 * @typedef {Point & {city: number}} Spot Where a city is drawn. After one for each city come the flags of dead ends.
 * @typedef {{ends: number[], lanes: number[], bend: number, wraps: boolean}} Course Lanes side by side between spots.
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {boolean} hasBoard
 * @property {number[]} players The fewest and the most.
 * @property {Color[]} colors
 * @property {Kind[]} kinds
 * @property {Record<string, string[]>} tags Those declared, under "city", "route", "ticket" and so on.
 * @property {Record<string, string[]>} numbers
 * @property {string[]} tokens The name of each sort.
 * @property {City[]} cities
 * @property {Route[]} routes
 * @property {Ticket[]} tickets
 * @property {{onGlobe: boolean, scale: number, frame: Box, spots: Spot[], courses: Course[]}} map
 *
 * @typedef {object} Problem
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} help
 * @property {string} file
 * @property {number} line
 * @property {boolean} own
 * @property {string[]} excerpt Its line: before, at and after the fault.
 * @property {string | null} thing A key, or "clause:" and a name.
 * @property {{id: string, label: string}[]} fixes
 *
 * @typedef {{file: string, stamp: string, left: number, top: number, width: number, height: number}} Picture
 *
 * @typedef {object} State
 * @property {number} revision
 * @property {string} folder
 * @property {boolean} exists Whether the folder holds a game.
 * @property {boolean} playable It has a board and no errors.
 * @property {Game | null} game Null if too little could be read.
 * @property {Picture | null} picture
 * @property {Problem[]} problems
 * @property {string | null} undo
 * @property {string | null} redo
 * @property {string[]} overwritten Files that another program saved without the studio's last edits.
 *
 * @typedef {{routes: number, spaces: number}} Share
 * @typedef {{min: number, max: number, mean: number, total: number}} Spread
 * @typedef {object} Figures As `rulesdsl stats` gives them.
 * @property {number} cities
 * @property {number} routes
 * @property {number} double_routes
 * @property {number} spaces
 * @property {number} tickets
 * @property {number} tours
 * @property {Record<string, Share>} by_color
 * @property {Record<string, Share>} by_kind
 * @property {Record<string, Share>} by_length
 * @property {Spread | null} degree
 * @property {Spread | null} ticket_points
 * @property {number | null} points_per_space
 *
 * @typedef {{name: string, lines: string[], box: Box}} Label The box is measured from its spot.
 * @typedef {object} Scenery It follows the state by a moment.
 * @property {number} revision
 * @property {number} scale
 * @property {Box} sea
 * @property {{land: boolean, path: string}[]} coasts
 * @property {Label[]} labels By spot.
 * @property {Figures} figures
 * @property {{thing: string | null, message: string}[]} tight Routes that won't fit at true size.
 *
 * @typedef {object} Tab
 * @property {string} id Its address is #id.
 * @property {string} title
 * @property {string[]} [shows] The sorts of key that it can select: "city", "route", "ticket" or "clause".
 * @property {() => TabPage} create Called when it is first opened.
 *
 * @typedef {object} TabPage
 * @property {HTMLElement} element
 * @property {(state: State, game: Game) => void} update On opening, and while open on any change in the store.
 * @property {(key: string) => void} [reveal] Brings a newly selected thing into view.
 * @property {(event: KeyboardEvent) => boolean} [onKey] For keys outside fields and dialogs. True if it was used.
 * @property {() => void} [hide]
 */

export {};
