// What is true of moves and games, with no page involved.

import { spell } from "./cells.js";

/** @import {Cell, Game, Move} from "./types.js" */

/** @type {(move: Move) => Cell[] | null} */
export const pathOf = (move) => (Array.isArray(move) ? move : null);

/**
 * What to call a move at the start of a sentence.
 * @param {Game} game
 * @param {Move} move
 */
export function nameOf(game, move) {
  if (Array.isArray(move)) return spell(game.rows, move);
  return move === "hint" ? "Your hint" : "“Show me the rest”";
}

/** @type {(game: Game) => string} What only the server can draw, since it is in the heading or the set of slots. */
const frameOf = (game) => JSON.stringify([game.board_id, game.theme, game.voided, game.void_reason]);

/** @type {(a: Game, b: Game) => boolean} */
export const sameFrame = (a, b) => frameOf(a) === frameOf(b);

/** @type {(a: Game, b: Game) => boolean} A refund changes the decoys, and not the checksum. */
export const sameGame = (a, b) =>
  sameFrame(a, b) &&
  a.name_id === b.name_id &&
  a.checksum === b.checksum &&
  a.decoys.length === b.decoys.length;

/**
 * What stands for a game's board in addresses.
 * @param {Game} game
 */
export const dayOrCode = (game) => game.code ?? game.date;
