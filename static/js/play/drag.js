// What one drag of a finger picks. Points are [row, column] too, with a tile's centre at whole numbers.

import { beside, letterAt, placeIn, SIZE, same } from "./cells.js";

/** @import {Cell} from "./types.js" */
/** @typedef {[number, number]} Point */

// A tile is picked only this near its centre, so clipping a corner picks nothing.
const REACH = 0.42;
const SAMPLE_STEP = 0.08;
// A tile's face ends this far from its centre, along a row or column and towards a corner.
const FACE = { edge: 0.44, corner: 0.56 };
// How far past the edge of the board, or of its last tile, a finger may overshoot and still mean its word.
const OVERSHOOT = 0.6;

/** @type {(point: Point) => Cell} */
export const cellUnder = ([row, column]) => [Math.round(row) || 0, Math.round(column) || 0];

/** @type {(point: Point, cell: Cell) => number[]} */
const offsets = (point, cell) => point.map((axis, i) => Math.abs(axis - cell[i]));

export class Drag {
  /** Whether the finger has reached a second tile. Until then this may be a tap. */
  moved = false;
  /** @type {Cell[]} Tiles that the finger crossed but could not pick, as on a diagonal. */
  #missed = [];
  /** @type {Cell | undefined} Going back to this tile takes the misses back. */
  #lastBeforeMiss;
  /** A press in the gap between tiles may be meant for either, until the finger crosses the first. */
  #startInDoubt;
  #rows;
  #point;

  /**
   * @param {string[]} rows
   * @param {Cell[]} path What is picked already. A drag from its last tile goes on with it.
   * @param {Point} point
   */
  constructor(rows, path, point) {
    this.#rows = rows;
    this.#point = point;
    this.start = cellUnder(point);
    this.path = same(path.at(-1), this.start) ? [...path] : [this.start];
    const off = offsets(point, this.start);
    this.#startInDoubt = Math.max(...off) > FACE.edge || Math.hypot(...off) > FACE.corner;
  }

  /**
   * Follow the whole line from the last point, so that a fast swipe skips nothing.
   * @param {Point} to
   */
  moveTo(to) {
    const from = this.#point;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / SAMPLE_STEP);
    for (let step = 1; step <= steps; step++) {
      const [row, column] = [0, 1].map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps);
      const cell = cellUnder([row, column]);
      if (Math.hypot(row - cell[0], column - cell[1]) <= REACH && letterAt(this.#rows, cell))
        this.#reach(cell);
    }
    this.#point = to;
  }

  get wellOutside() {
    return this.#point.some((axis) => axis < -0.5 - OVERSHOOT || axis > SIZE - 0.5 + OVERSHOOT);
  }

  get onStart() {
    return same(cellUnder(this.#point), this.start);
  }

  /**
   * Whether the finger plainly meant the path. One that stops just short of the L in GROWL has picked
   * GROW, and must not be charged for it.
   */
  get certain() {
    const under = cellUnder(this.#point);
    const last = /** @type {Cell} */ (this.path.at(-1));
    const onAnotherTile = letterAt(this.#rows, under) && !same(under, last);
    const strayed = Math.max(...offsets(this.#point, last)) > 0.5 + OVERSHOOT;
    if (this.#startInDoubt || onAnotherTile || strayed) return false;
    return this.#missed.every((cell) => placeIn(this.path, cell) >= 0);
  }

  /** @param {Cell} cell */
  #reach(cell) {
    const last = /** @type {Cell} */ (this.path.at(-1));
    if (same(cell, this.start)) this.#startInDoubt = false;
    else this.moved = true;
    if (same(cell, last)) {
      if (same(cell, this.#lastBeforeMiss)) this.#missed = [];
    } else if (same(cell, this.path.at(-2))) {
      this.path.pop();
    } else if (placeIn(this.path, cell) < 0) {
      const run = beside(last, cell) ? [cell] : this.#straightRun(last, cell);
      if (run) this.path.push(...run);
      else this.#miss(cell, last);
    }
  }

  /**
   * @param {Cell} cell
   * @param {Cell} last
   */
  #miss(cell, last) {
    if (!this.#missed.length) this.#lastBeforeMiss = last;
    this.#missed.push(cell);
  }

  /**
   * The free tiles from one to another in its row or column, for a swipe that ran along their edges.
   * @param {Cell} from
   * @param {Cell} to
   */
  #straightRun(from, to) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    if ((down && across) || this.#missed.length) return null;
    /** @type {Cell[]} */
    const run = Array.from({ length: Math.abs(down + across) }, (_, i) => [
      from[0] + Math.sign(down) * (i + 1),
      from[1] + Math.sign(across) * (i + 1),
    ]);
    return run.every((cell) => letterAt(this.#rows, cell) && placeIn(this.path, cell) < 0) ? run : null;
  }
}
