// Cells, paths and gravity, with no page involved.

/** @import {Cell} from "./types.js" */

/** @type {(a: Cell | undefined, b: Cell | undefined) => boolean} */
export const same = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @type {(a: Cell, b: Cell) => boolean} */
export const beside = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

/** @type {(a: Cell, b: Cell | undefined) => boolean} Whether they meet only at a corner. */
export const diagonal = (a, b) => !!b && Math.abs(a[0] - b[0]) === 1 && Math.abs(a[1] - b[1]) === 1;

/** @type {(path: Cell[], cell: Cell) => number} */
export const placeIn = (path, cell) => path.findIndex((other) => same(other, cell));

/** @type {(path: Cell[], cell: Cell) => boolean} */
export const includes = (path, cell) => placeIn(path, cell) >= 0;

/** @type {(rows: string[], cell: Cell) => string} Empty where there is no tile. */
export const letterAt = (rows, [row, column]) => (rows[row]?.[column] ?? "").replace(".", "");

/** @type {(rows: string[], path: Cell[]) => string} */
export const spell = (rows, path) => path.map((cell) => letterAt(rows, cell)).join("");

/** @type {(rows: string[]) => Cell[]} In reading order, empty ones too. */
export const cellsOf = (rows) =>
  rows.flatMap((letters, row) => Array.from(letters, (_, column) => /** @type {Cell} */ ([row, column])));

/**
 * The path after a tap on a tile that is not its last.
 * @param {Cell[]} path
 * @param {Cell} cell
 */
export function afterTap(path, cell) {
  const place = placeIn(path, cell);
  if (place >= 0) return path.slice(0, place + 1);
  const last = path.at(-1);
  return last && beside(last, cell) ? [...path, cell] : [cell];
}

/**
 * The rows once a path's tiles have gone, and how far each tile that moved has dropped.
 * @param {string[]} rows
 * @param {Cell[]} path
 */
export function afterFall(rows, path) {
  const letters = rows.map(() => Array(rows[0].length).fill("."));
  /** @type {{cell: Cell, distance: number}[]} */
  const drops = [];
  for (const [row, column] of cellsOf(rows)) {
    if (!letterAt(rows, [row, column]) || includes(path, [row, column])) continue;
    const distance = path.filter((gone) => gone[1] === column && gone[0] > row).length;
    letters[row + distance][column] = rows[row][column];
    if (distance) drops.push({ cell: [row + distance, column], distance });
  }
  return { rows: letters.map((row) => row.join("")), drops };
}
