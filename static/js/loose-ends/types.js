// What the API sends. A square is [row, column], each from 0 to 16; tiles go on 3 to 13.

/**
 * @typedef {[number, number]} Square
 * @typedef {"across" | "down"} Direction
 * @typedef {{text: string, start: Square, direction: Direction}} Word
 * @typedef {{square: Square, letter: string, words: Word[]}} Placed
 * @typedef {{seat: number, placed: Placed | null, cost: number, swapped: boolean}} Turn
 * @typedef {{square: Square, cost: number}} OpenSquare
 * @typedef {{direction: Direction, run: Word | null, reason: string}} Fault
 * @typedef {"completion_zone" | "no_such_tile" | "lines_disagree" | "used_up"} Obstacle
 * @typedef {{square: Square, letter: string, obstacle?: Obstacle | null}} Imagined
 * @typedef {{words: Word[], letters: Imagined[]}} Ending
 * @typedef {{name: string, computer: boolean}} Mover
 * @typedef {{square: Square, letter: string, run: Word}} WordNeeded
 * @typedef {{id: string, seats: number[], joined: boolean, kept: number[]}} Rematch
 * @typedef {Pick<Table, "id" | "seats" | "rematch">} Summary
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} yours
 * @property {boolean} free Nobody is playing it.
 * @property {boolean} open A friend may take it, even if the computer is playing it.
 * @property {boolean} kept It is open only to the person who had it before this rematch.
 * @property {boolean} left
 * @property {boolean} declined
 * @property {string | null} computer
 * @property {boolean} away
 * @property {number} tiles
 * @property {number} paid
 * @property {number | null} leftover
 * @property {number | null} total
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {number} revision
 * @property {boolean} explain_yourself
 * @property {boolean} host
 * @property {Seat[]} seats
 * @property {number} turn
 * @property {number | null} to_move
 * @property {number[]} winners
 * @property {string[]} rows
 * @property {OpenSquare[]} open_squares
 * @property {number | null} rack_seat
 * @property {string} rack
 * @property {boolean} must_pass
 * @property {number} red_left
 * @property {number} white_left
 * @property {Turn[]} history
 * @property {Mover[]} movers
 * @property {number | null} hand_over_in
 * @property {WordNeeded[]} words_needed
 * @property {Rematch | null} rematch
 * @property {string | null} rematch_of
 * @property {Record<Direction, Ending> | null} endings
 */

/**
 * Everything that a board shows at one moment.
 * @typedef {object} Picture
 * @property {string[]} rows
 * @property {OpenSquare[]} [open]
 * @property {Square | null} [crossing] The square whose row and column are highlighted.
 * @property {string} [pending] A tile on that square that has not been played yet.
 * @property {Imagined[]} [imagined]
 * @property {Fault[]} [faults]
 * @property {Square | null} [dead]
 * @property {boolean} [over]
 */

export {};
