// The shapes that the API sends; /docs describes each field.

/**
 * @typedef {[number, number]} Cell A row and a column, from the top left.
 * @typedef {Cell[] | "hint" | "show-rest"} Move
 * @typedef {{verdict: string, word: string, rows: string[], path: Cell[]}} Step
 * @typedef {{length: number, state: "lit" | "scattered" | "found", word: string | null, breaks: number[], clue: string}} Slot
 *
 * @typedef {object} Game
 * @property {string | null} date Null, like `number`, for a board shared by link, which has a `code` instead.
 * @property {string} [code] A board that has left the calendar has one too, and a date but no number.
 * @property {number} [name_id] On a shared link, whose game it is, or 0 until somebody has joined.
 * @property {string} board_id
 * @property {number | null} number
 * @property {string} theme
 * @property {boolean} voided
 * @property {string} void_reason
 * @property {number} turn
 * @property {string} checksum
 * @property {string[]} rows
 * @property {Slot[]} slots
 * @property {Cell[]} hint
 * @property {number} hints
 * @property {string[]} decoys
 * @property {number} mistakes
 * @property {number} score
 * @property {boolean} finished
 * @property {string[]} ready
 * @property {boolean} hint_waiting
 * @property {number} rest_cost
 * @property {boolean} shown
 *
 * @typedef {{verdict: string, message: string, game: Game, word?: string | null, steps?: Step[]}} Outcome
 *
 * @callback Judge Has the server judge a move, however long that takes.
 * @param {Game} game
 * @param {Move} move
 * @param {import("../common/http.js").OnRetry} [onRetry]
 * @returns {Promise<Outcome>}
 */

export {};
