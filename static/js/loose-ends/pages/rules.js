// The rules page: stepping through the example game.

import { announce, find, findAll, make, pageData } from "../../common/dom.js";
import { BoardView } from "../board-view.js";
import { addCursor } from "../keyboard.js";
import { lettersOf } from "../squares.js";

/** @import {Ending, Fault, OpenSquare, Placed, Square} from "../types.js" */

/**
 * @typedef {object} Step
 * @property {string[]} rows
 * @property {OpenSquare[]} open_squares
 * @property {Placed | null} last
 * @property {[Square, string] | null} tried
 * @property {Fault[]} faults
 * @property {Square | null} dead
 * @property {Ending | null} ending
 * @property {string[]} racks
 * @property {number[]} points
 */

/** @type {Step[]} */
const steps = pageData("steps");
const captions = findAll(".caption");
const board = new BoardView(find(".cloth"));
let current = 0;

/** @param {number} number */
function show(number) {
  current = number;
  const { rows, open_squares, last, tried, faults, dead, ending, racks, points } = steps[number];
  board.draw({
    rows,
    faults,
    dead,
    crossing: tried?.[0] ?? dead ?? last?.square,
    pending: tried?.[1],
    open: number ? [] : open_squares,
    imagined: ending?.letters ?? lettersOf(tried ? [] : (last?.words ?? [])),
    over: !open_squares.length,
  });
  for (const caption of captions) caption.classList.toggle("current", caption === captions[number]);
  find("#place").textContent = `${number + 1} of ${steps.length}`;
  find("#back").setAttribute("aria-disabled", String(number === 0));
  find("#next").setAttribute("aria-disabled", String(number === steps.length - 1));
  find(".open-racks").replaceChildren(
    ...racks.map((rack, seat) => {
      const tiles = [...rack].map((letter) => make("span", "biscuit", letter));
      const name = make("span", "", make("strong", "", `Player ${seat + 1}`), ` · paid ${points[seat]}`);
      const openRack = make("span", "open-rack", ...tiles);
      openRack.translate = false;
      return make("li", "", name, openRack);
    }),
  );
}

/** @param {number} by */
function step(by) {
  if (!steps[current + by]) return;
  show(current + by);
  announce(captions[current].textContent ?? "");
}

find("#back").addEventListener("click", () => step(-1));
find("#next").addEventListener("click", () => step(1));
addCursor(board);
show(0);
