// Drawing the board. Its rim is the completion zone, folded into a strip of fixed width so that nothing ever
// shifts: beside an unopened line it shows the price, and beside an opened one the ends of imagined words.

import { make } from "../common/dom.js";
import { describeSquare } from "./narration.js";
import { along, DIRECTIONS, FIRST, LAST, LINES, lettersOf, priceOf, same, tileAt } from "./squares.js";

/** @import {Direction, Imagined, Picture, Square} from "./types.js" */

const BEFORE = [FIRST - 3, FIRST - 2, FIRST - 1];
const AFTER = [LAST + 1, LAST + 2, LAST + 3];
/** @type {{side: string, direction: Direction, offsets: number[]}[]} */
const RIMS = [
  { side: "top", direction: "down", offsets: BEFORE },
  { side: "bottom", direction: "down", offsets: AFTER },
  { side: "left", direction: "across", offsets: BEFORE },
  { side: "right", direction: "across", offsets: AFTER },
];

export class BoardView {
  /** @param {HTMLElement} cloth */
  constructor(cloth) {
    this.cloth = cloth;
    this.cells = LINES.map(() => LINES.map(() => withRole(make("div", "square"), "gridcell")));
    const rows = this.cells.map((cells) => withRole(make("div", "squares", ...cells), "row"));
    this.grid = withRole(make("div", "area", ...rows), "grid");
    this.grid.setAttribute("aria-label", "Board");
    this.rims = RIMS.map(({ side }) => make("div", `rim ${side}`, ...LINES.map(() => make("div"))));
    this.bands = DIRECTIONS.map((direction) => make("div", `band ${direction}`));
    for (const decoration of [...this.rims, ...this.bands]) decoration.setAttribute("aria-hidden", "true");
    cloth.replaceChildren(make("div", "tray", this.grid, ...this.rims, ...this.bands));
    /** @type {string[] | null} */
    this.drawnRows = null;
  }

  /** @param {Square} square */
  cell([row, column]) {
    return this.cells[row - FIRST][column - FIRST];
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @returns {Square | null}
   */
  squareUnder({ clientX, clientY }) {
    const box = this.grid.getBoundingClientRect();
    const row = LINES[Math.floor((LINES.length * (clientY - box.top)) / box.height)];
    const column = LINES[Math.floor((LINES.length * (clientX - box.left)) / box.width)];
    return row && column ? [row, column] : null;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Square | null}
   */
  squareOf(target) {
    const index = this.cells.flat().findIndex((cell) => target instanceof Node && cell.contains(target));
    return index < 0 ? null : [LINES[Math.floor(index / LINES.length)], LINES[index % LINES.length]];
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.cloth.classList.toggle("over", Boolean(picture.over));
    const unexplained = lettersOf((picture.faults ?? []).flatMap(({ run }) => run ?? []));
    for (const row of LINES) {
      for (const column of LINES) this.#drawSquare([row, column], picture, unexplained);
    }
    this.#drawRims(picture);
    DIRECTIONS.forEach((direction, index) => {
      const band = this.bands[index];
      band.hidden = !picture.crossing;
      band.style.setProperty("--line-number", String((picture.crossing?.[index] ?? FIRST) - FIRST));
      band.classList.toggle(
        "at-fault",
        Boolean(picture.faults?.some((each) => each.direction === direction)),
      );
    });
    this.drawnRows = picture.rows;
  }

  /**
   * @param {Square} square
   * @param {Picture} picture
   * @param {Imagined[]} unexplained
   */
  #drawSquare(square, picture, unexplained) {
    const here = (/** @type {{square: Square}} */ each) => same(each.square, square);
    const { rows } = picture;
    const cell = this.cell(square);
    const tile = tileAt(rows, square);
    const isCrossing = same(square, picture.crossing);
    const pending = isCrossing && !tile ? picture.pending : "";
    const imagined = tile || pending ? undefined : picture.imagined?.find(here);
    const cost = picture.open?.find(here)?.cost;
    const dead = same(square, picture.dead);

    const letter = tile || pending || imagined?.letter || "";
    // The same element stays under a finger that is dragging it, or the browser would end the drag.
    const face = cell.firstElementChild ?? cell.appendChild(make("span"));
    face.textContent = letter;
    face.className = tile || pending ? "biscuit" : imagined ? imaginedClass(imagined) : "";
    face.classList.toggle("picked", Boolean(pending));
    face.classList.toggle("latest", Boolean(tile) && isCrossing);
    face.classList.toggle("landing", Boolean(tile && this.drawnRows && !tileAt(this.drawnRows, square)));
    face.classList.toggle("unexplained", unexplained.some(here));
    cell.dataset.price = String(
      Math.max(priceOf(rows, "across", square[0]), priceOf(rows, "down", square[1])),
    );
    cell.classList.toggle("dead", dead);
    if (cost === undefined || dead || pending) delete cell.dataset.cost;
    else cell.dataset.cost = String(cost);
    cell.setAttribute("aria-label", describeSquare(square, { tile, pending, imagined, cost, dead }));
  }

  /** @param {Picture} picture */
  #drawRims({ rows, imagined = [], over }) {
    RIMS.forEach(({ direction, offsets }, side) => {
      LINES.forEach((line, index) => {
        const slot = /** @type {HTMLElement} */ (this.rims[side].children[index]);
        const tail = offsets.flatMap(
          (offset) => imagined.find((each) => same(each.square, along(direction, line, offset))) ?? [],
        );
        const price = over ? 0 : priceOf(rows, direction, line);
        slot.className = tail.length ? `tail ${imaginedClass(tail[0])}` : "price";
        slot.dataset.letters = String(tail.length);
        slot.replaceChildren(
          ...tail.map(({ letter }) => make("span", "", letter)),
          price ? String(price) : "",
        );
      });
    });
  }
}

/** @param {Imagined} imagined */
function imaginedClass({ obstacle }) {
  return obstacle ? "imagined impossible" : "imagined";
}

/**
 * @param {HTMLElement} element
 * @param {string} role
 */
function withRole(element, role) {
  element.setAttribute("role", role);
  return element;
}
