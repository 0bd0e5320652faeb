// Questions about who is at a table.

/** @import {Table} from "./types.js" */

/**
 * Whether anyone plays, or may come to play, from another device.
 * @param {Table} table
 */
export function hasFriends({ seats }) {
  return seats.some((seat) => !seat.yours && !seat.left && (!seat.computer || seat.away || seat.open));
}

/**
 * Whether the computer is playing every seat of yours.
 * @param {Table} table
 */
export function isAway({ seats, to_move }) {
  return to_move !== null && seats.every((seat) => !seat.yours || seat.away);
}

/**
 * Whether the seat is yours, and you share the device with nobody.
 * @param {Table} table
 * @param {number} number
 */
export function isOnlySeat({ seats }, number) {
  return seats.every((seat, other) => seat.yours === (other === number));
}
