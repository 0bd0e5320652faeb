// What one drag of a finger picks. Points are [row, column] too, with a tile's centre at whole numbers.

import { beside, diagonal, includes, letterAt, same } from "./cells.js";

/** @import {Cell} from "./types.js" */
/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Drag
 * @property {Point} from Where the finger came down.
 * @property {Point} point Where it is now.
 * @property {Cell[]} path
 * @property {boolean} moved Whether it has gone too far to be a tap that slid.
 * @property {boolean} startInDoubt A press between tiles may be meant for either, until it crosses the first.
 * @property {Cell[]} skipped Tiles that it crossed but could not pick, as on a diagonal.
 * @property {Cell} [lastBeforeSkip] Going back to this tile takes those back.
 */

// A tile is picked only this near its centre, so clipping a corner picks nothing.
const REACH = 0.42;
const SAMPLE_STEP = 0.08;
// A tile's face ends this far from its centre, along a row or column and towards a corner.
const FACE = { edge: 0.44, corner: 0.56 };
// How far a tap may slide, and how far a drag may overshoot its last tile or the board.
const SLACK = 0.6;

/** @type {(point: Point) => Cell} */
export const cellUnder = ([row, column]) => [Math.round(row) || 0, Math.round(column) || 0];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point) => number} The greater of the distances down and across. */
const offset = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

/** @type {(point: Point) => boolean} */
export const nearCentre = (point) => distance(point, cellUnder(point)) <= REACH;

/** @type {(rows: string[], point: Point) => boolean} */
export const wellOutside = (rows, point) =>
  [rows.length, rows[0].length].some(
    (size, axis) => point[axis] < -0.5 - SLACK || point[axis] > size - 0.5 + SLACK,
  );

/**
 * @param {Cell[]} picked A drag from the last of these goes on with them.
 * @param {Point} from
 * @returns {Drag}
 */
export function startDrag(picked, from) {
  const start = cellUnder(from);
  const path = same(picked.at(-1), start) ? picked : [start];
  const startInDoubt = offset(from, start) > FACE.edge || distance(from, start) > FACE.corner;
  return { from, point: from, path, moved: false, startInDoubt, skipped: [] };
}

/**
 * Follow the whole line to the next point, so that a fast swipe skips nothing.
 * @param {string[]} rows
 * @param {Drag} drag
 * @param {Point} to
 */
export function dragTo(rows, drag, to) {
  const [row, column] = drag.point;
  const steps = Math.ceil(distance(drag.point, to) / SAMPLE_STEP);
  let next = { ...drag, point: to };
  for (let step = 1; step <= steps; step++) {
    /** @type {Point} */
    const point = [row + ((to[0] - row) * step) / steps, column + ((to[1] - column) * step) / steps];
    const cell = cellUnder(point);
    if (!nearCentre(point) || !letterAt(rows, cell)) continue;
    next = { ...next, ...reach(rows, next, cell) };
    if (same(cell, cellUnder(drag.from))) next.startInDoubt = false;
    else next.moved ||= distance(point, drag.from) > SLACK;
  }
  return next;
}

/**
 * Whether the finger plainly meant the path. One that stops just short of the L in GROWL has picked
 * GROW, and must not be charged for it.
 * @param {string[]} rows
 * @param {Drag} drag
 */
export function isCertain(rows, { point, path, startInDoubt, skipped }) {
  const [under, last] = [cellUnder(point), path[path.length - 1]];
  const onAnotherTile = letterAt(rows, under) && !same(under, last);
  if (startInDoubt || onAnotherTile || offset(point, last) > 0.5 + SLACK) return false;
  return skipped.every((cell) => includes(path, cell));
}

/** @type {(drag: Drag) => boolean} Whether it has tried to pick a tile across a corner, and left it unpicked. */
export const cutsACorner = ({ path, skipped, lastBeforeSkip }) =>
  skipped.some((cell) => diagonal(cell, lastBeforeSkip) && !includes(path, cell));

/**
 * What changes when the finger reaches a tile.
 * @param {string[]} rows
 * @param {Drag} drag
 * @param {Cell} cell
 * @returns {Partial<Drag>}
 */
function reach(rows, { path, skipped, lastBeforeSkip }, cell) {
  const last = path[path.length - 1];
  if (same(cell, last) && same(cell, lastBeforeSkip)) return { skipped: [] };
  if (same(cell, path.at(-2))) return { path: path.slice(0, -1) };
  if (includes(path, cell)) return {};
  // A swipe along the edges of a row or column means the tiles that it ran past.
  const run = beside(last, cell) || !skipped.length ? straightRun(last, cell) : [];
  if (run.length && run.every((each) => letterAt(rows, each) && !includes(path, each)))
    return { path: [...path, ...run] };
  return { skipped: [...skipped, cell], lastBeforeSkip: skipped.length ? lastBeforeSkip : last };
}

/**
 * The cells after one, up to another. There are none unless the two share a row or column.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function straightRun(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  return Array.from({ length: down && across ? 0 : Math.abs(down + across) }, (_, i) => [
    from[0] + Math.sign(down) * (i + 1),
    from[1] + Math.sign(across) * (i + 1),
  ]);
}
