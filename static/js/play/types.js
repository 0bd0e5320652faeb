// The shapes that the API sends; /docs describes each field.

/**
 * @typedef {[number, number]} Cell A row and a column, from the top left.
 * @typedef {{length: number, state: "lit" | "scattered" | "found", word: string | null}} Slot
 *
 * @typedef {object} Game
 * @property {string} date
 * @property {string} board_id
 * @property {string} theme
 * @property {boolean} voided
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
 *
 * @typedef {{verdict: string, word: string | null, message: string, game: Game}} Outcome
 *
 * @callback Judge Has the server judge a move, however long that takes.
 * @param {Game} game
 * @param {Cell[] | null} path Null asks for a hint.
 * @param {import("../common/http.js").OnRetry} onRetry
 * @returns {Promise<Outcome>}
 */

export {};
