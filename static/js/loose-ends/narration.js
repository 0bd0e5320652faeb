// Putting the game into words, for the page and for screen readers alike.

import { isAway, isOnlySeat } from "./seats.js";
import { squareName } from "./squares.js";

/** @import {Imagined, Obstacle, Placed, Seat, Square, Table, Word} from "./types.js" */

const LIST = new Intl.ListFormat("en-GB");

/** @type {Record<Obstacle, string>} */
const OBSTACLES = {
  completion_zone: "it is past the edge",
  no_such_tile: "its word needs more of that letter than the game has",
  lines_disagree: "its row and column want different letters",
  used_up: "every tile with that letter was needed elsewhere",
};

/**
 * The marks keep a right-to-left name from reordering its sentence.
 * @param {string} name
 */
function isolated(name) {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * What to call a seat: “You”, unless several are yours.
 * @param {Table} table
 * @param {number} number
 */
export function who(table, number) {
  return isOnlySeat(table, number) ? "You" : isolated(table.seats[number].name);
}

/** @param {Placed} placed */
export function wordsFor({ words }) {
  return words.length ? ` for ${LIST.format(words.map((word) => word.text))}` : "";
}

/**
 * Short enough for a box on a phone. One word may bridge several runs, so it does not say how many to type.
 * @param {Word[]} runs
 */
export function describeWordsNeeded(runs) {
  if (!runs.length) return "optional";
  return `${runs.length > 1 ? "" : "word "}for ${LIST.format(runs.map((run) => run.text))}`;
}

/**
 * @param {Table} table
 * @param {number} turn
 */
export function describeTurn(table, turn) {
  const { seat, placed, cost, swapped } = table.history[turn];
  const mover = table.movers[turn];
  let name = isolated(mover.name);
  if (isOnlySeat(table, seat)) name = mover.computer ? "Computer (for you)" : "You";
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
  if (isAway(table)) return "The computer is playing your seat.";
  if (seat.free) return seat.kept ? `Waiting for ${name} to accept.` : "Waiting for a friend to join.";
  const isStandIn = seat.away || seat.kept || seat.left || seat.declined;
  if (seat.computer) return isStandIn ? `The computer is playing for ${name}…` : `${name} is thinking…`;
  if (!seat.yours) return `Waiting for ${name}.`;
  if (table.rack_seat === null) return `Pass the device to ${name}.`;
  if (table.must_pass) return "None of your tiles can go anywhere. Passing is free.";
  if (!table.turn) return "Pick a tile for the centre square.";
  return name === "You" ? "Your turn." : `Your turn, ${name}.`;
}

/**
 * That someone has come to a seat, or that the computer is minding it, if so.
 * @param {Seat} before
 * @param {Seat} seat
 */
export function describeSeatChange(before, seat) {
  if (seat.left || seat.declined) return "";
  if (before.open)
    return seat.open || seat.computer || seat.leftover !== null ? "" : `${seat.name} has joined.`;
  if (seat.away) return before.away ? "" : `The computer is playing for ${seat.name}.`;
  return before.away ? `${seat.name} is back.` : "";
}

/**
 * That a seat's player has just left or declined, if they have.
 * @param {Seat} before
 * @param {Seat} seat
 */
export function describeGoing(before, seat) {
  const news = seat.left && !before.left ? "left" : seat.declined && !before.declined ? "declined" : "";
  const standIn = seat.total === null ? " The computer plays their seat." : "";
  return news && `${isolated(before.name)} has ${news}.${standIn}`;
}

/**
 * The rematch that you have yet to accept, if there is one.
 * @param {Table} table
 */
export function describeOffer(table) {
  if (!table.rematch || table.rematch.joined || table.to_move !== null) return "";
  const names = table.rematch.seats.map((seat) => who(table, seat));
  if (!names.length) return "A rematch is waiting for you.";
  return `${LIST.format(names)} ${names.length > 1 ? "want" : "wants"} a rematch.`;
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
