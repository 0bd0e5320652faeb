// Drawing the tiles, the path through them and their fall. The server draws the same markup first.

import { find, findAll, prefersStillness } from "../common/dom.js";
import { includes, letterAt, placeIn, same } from "./cells.js";

/** @import {Cell} from "./types.js" */

const ONE_ROW_FALL_MS = 380;
const BOUNCE_MS = 200;

export class BoardView {
  /** @type {Cell} The one cell that Tab stops at. */
  tabStop = [0, 0];
  #cells;
  /** @type {Cell[]} The place of each of those elements. */
  #places;
  #rows;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#rows = findAll(".board-row", element).map((row) => findAll(".cell", row));
    this.#cells = this.#rows.flat();
    this.#places = this.#rows.flatMap((cells, row) =>
      cells.map((_, column) => /** @type {Cell} */ ([row, column])),
    );
    element.addEventListener("focusin", (event) => {
      this.#cell(this.tabStop).tabIndex = -1;
      this.tabStop = this.cellOf(event.target) ?? this.tabStop;
      this.#cell(this.tabStop).tabIndex = 0;
    });
  }

  /**
   * @param {string[]} rows
   * @param {Cell[]} [hint]
   */
  draw(rows, hint = []) {
    for (const cell of this.#places) {
      const letter = letterAt(rows, cell);
      const number = placeIn(hint, cell) + 1;
      const tile = this.tile(cell);
      tile.hidden = !letter;
      tile.textContent = letter;
      if (number) tile.dataset.hint = String(number);
      else delete tile.dataset.hint;
      const place = `row ${cell[0] + 1}, column ${cell[1] + 1}`;
      this.#cell(cell).setAttribute(
        "aria-label",
        `${letter || "Empty"}, ${place}${number ? `, hint ${number}` : ""}`,
      );
    }
  }

  /** @param {Cell[]} path */
  drawPath(path) {
    for (const cell of this.#places) {
      const picked = includes(path, cell);
      this.tile(cell).classList.toggle("picked", picked);
      this.tile(cell).classList.toggle("last", same(cell, path.at(-1)));
      this.#cell(cell).setAttribute("aria-selected", String(picked));
    }
    const points = path.map(([row, column]) => `${column + 0.5},${row + 0.5}`);
    find("polyline", this.element).setAttribute("points", points.join(" "));
  }

  /** @param {Cell | undefined} pressed */
  press(pressed) {
    for (const cell of this.#places) this.tile(cell).classList.toggle("pressed", same(cell, pressed));
  }

  /**
   * Drop tiles, already drawn where they land, as gravity would: twice as far takes √2 as long.
   * @param {{cell: Cell, distance: number}[]} drops
   */
  async fall(drops) {
    if (prefersStillness()) return;
    const pitch = this.#cells[0].offsetHeight;
    const falls = drops.map(({ cell, distance }) => {
      const falling = ONE_ROW_FALL_MS * Math.sqrt(distance);
      const duration = falling + BOUNCE_MS;
      const frames = [
        { translate: `0 ${-distance * pitch}px`, easing: "cubic-bezier(0.33, 0, 0.67, 0.33)" },
        { translate: "0 0", offset: falling / duration, easing: "ease-out" },
        { translate: `0 ${-0.07 * pitch}px`, easing: "ease-in" },
        { translate: "0 0" },
      ];
      return this.tile(cell).animate(frames, {
        duration,
        delay: (this.#rows.length - 1 - cell[0]) * 22,
        fill: "backwards",
      });
    });
    await Promise.allSettled(falls.map((fall) => fall.finished));
  }

  /**
   * @param {Cell[]} path
   * @param {Keyframe[]} frames
   */
  nudge(path, frames) {
    if (!prefersStillness()) for (const cell of path) this.tile(cell).animate(frames, 380);
  }

  /** @param {Cell} cell */
  tile(cell) {
    return find(".biscuit", this.#cell(cell));
  }

  /** @param {Cell} cell If it is off the board, the focus stays where it is. */
  focus([row, column]) {
    this.#rows[row]?.[column]?.focus();
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | undefined}
   */
  cellOf(target) {
    return this.#places[this.#cells.findIndex((cell) => target instanceof Node && cell.contains(target))];
  }

  /**
   * Where a pointer is, in rows and columns from the centre of the top left tile.
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {[number, number]}
   */
  pointAt({ clientX, clientY }) {
    const { top, left, width, height } = this.#cells[0].getBoundingClientRect();
    return [(clientY - top) / height - 0.5, (clientX - left) / width - 0.5];
  }

  /** @param {Cell} cell */
  #cell([row, column]) {
    return this.#rows[row][column];
  }
}
