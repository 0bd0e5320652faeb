// The board's geometry.

/** @import {Direction, Imagined, Square, Word} from "./types.js" */

export const FIRST = 3;
export const LAST = 13;
/** @type {Square} */
export const CENTRE = [8, 8];
export const LINES = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
/** @type {Direction[]} */
export const DIRECTIONS = ["across", "down"];

const PRICES = [3, 2, 1, 0, 0, 0, 0, 0, 1, 2, 3];

/**
 * @param {Square | null | undefined} one
 * @param {Square | null | undefined} other
 */
export function same(one, other) {
  return Boolean(one && other && one[0] === other[0] && one[1] === other[1]);
}

/**
 * @param {string[]} rows
 * @param {Square} square
 */
export function tileAt(rows, [row, column]) {
  return rows[row][column].replace(".", "");
}

/**
 * @param {Direction} direction
 * @param {number} line
 * @param {number} offset
 * @returns {Square}
 */
export function along(direction, line, offset) {
  return direction === "across" ? [line, offset] : [offset, line];
}

/**
 * What the next tile in a line pays for it: nothing, once it has been opened.
 * @param {string[]} rows
 * @param {Direction} direction
 * @param {number} line
 */
export function priceOf(rows, direction, line) {
  return LINES.some((offset) => tileAt(rows, along(direction, line, offset))) ? 0 : PRICES[line - FIRST];
}

/**
 * @param {Word[]} words
 * @returns {Imagined[]}
 */
export function lettersOf(words) {
  return words.flatMap(({ text, start, direction }) => {
    const [line, first] = along(direction, ...start);
    return [...text].map((letter, index) => ({ letter, square: along(direction, line, first + index) }));
  });
}

/**
 * As people count: from 1, within the playing area.
 * @param {Square} square
 */
export function squareName([row, column]) {
  return `row ${row - FIRST + 1}, column ${column - FIRST + 1}`;
}
