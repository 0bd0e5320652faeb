// Putting the game into words, for the page and for screen readers alike.

import { squareName } from "./squares.js";

/** @import {Imagined, Obstacle, Placed, Square, Table, Turn} from "./types.js" */

const LIST = new Intl.ListFormat("en-GB");

/** @type {Record<Obstacle, string>} */
const OBSTACLES = {
  completion_zone: "it is past the edge",
  no_such_tile: "its word needs more of that letter than the game has",
  lines_disagree: "its row and column want different letters",
  used_up: "every tile with that letter was needed elsewhere",
};

/**
 * “You”, unless several seats are yours. The marks keep a right-to-left name from reordering its sentence.
 * @param {Table} table
 * @param {number} number
 */
export function who({ seats }, number) {
  const { yours, computer, name } = seats[number];
  if (yours && !computer && seats.filter((seat) => seat.yours).length === 1) return "You";
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** @param {Placed} placed */
export function wordsFor({ words }) {
  return words.length ? ` for ${LIST.format(words.map((word) => word.text))}` : "";
}

/**
 * @param {Table} table
 * @param {Turn} turn
 */
export function describeTurn(table, { seat, placed, cost, swapped }) {
  const name = who(table, seat);
  if (!placed) return `${name} passed${swapped ? " and swapped tiles" : ""}.`;
  return `${name} played ${placed.letter}${wordsFor(placed)}${cost ? `, and\u00a0paid\u00a0${cost}` : ""}.`;
}

/**
 * What the table is waiting for.
 * @param {Table} table
 */
export function describeWait(table) {
  if (table.to_move === null) return describeResult(table);
  const seat = table.seats[table.to_move];
  const name = who(table, table.to_move);
  if (seat.free) return "Waiting for a friend to join.";
  if (seat.computer) return seat.yours ? "The computer is playing your seat." : `${name} is thinking…`;
  if (!seat.yours) return `Waiting for ${name}.`;
  if (table.rack_seat === null) return `Pass the device to ${name}.`;
  if (table.must_pass) return "None of your tiles can go anywhere. Passing is free.";
  if (!table.turn) return "Pick a tile for the centre square.";
  return name === "You" ? "Your turn." : `Your turn, ${name}.`;
}

/** @param {Table} table */
export function describeResult(table) {
  const names = table.winners.map((seat) => who(table, seat));
  if (names.length > 1) return `${LIST.format(names)} share the win`;
  return names[0] === "You" ? "You win!" : `${names[0]} wins`;
}

/** @param {Imagined} imagined */
export function describeImagined({ letter, obstacle }) {
  if (obstacle === undefined) return `Imagined ${letter}`;
  return `This ${letter} could ${obstacle ? `never have been placed: ${OBSTACLES[obstacle]}` : "have been placed"}`;
}

/**
 * @param {Square} square
 * @param {{tile: string, pending?: string, imagined?: Imagined, cost?: number, dead: boolean}} contents
 */
export function describeSquare(square, { tile, pending, imagined, cost, dead }) {
  const held =
    tile || (pending && `${pending}, not played yet`) || (imagined ? describeImagined(imagined) : "Empty");
  const price = dead ? "dead" : cost === undefined ? "" : cost ? `costs ${cost}` : "free";
  return [held, price, squareName(square)].filter(Boolean).join(", ");
}
