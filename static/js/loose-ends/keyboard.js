// Playing by keyboard: arrows move, a letter puts that tile down, Enter plays it and Escape takes it back.

import { CENTRE, FIRST, LAST, same } from "./squares.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {Square} from "./types.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -LAST],
  End: [0, LAST],
  PageUp: [-LAST, 0],
  PageDown: [LAST, 0],
};

/**
 * Makes the board one tab stop, within which the arrow keys move.
 * @param {BoardView} board
 * @returns {() => Square} Where the cursor is.
 */
export function addCursor(board) {
  let cursor = CENTRE;
  for (const cell of board.cells.flat()) cell.tabIndex = cell === board.cell(cursor) ? 0 : -1;

  board.grid.addEventListener("focusin", (event) => {
    board.cell(cursor).tabIndex = -1;
    cursor = board.squareOf(event.target) ?? cursor;
    board.cell(cursor).tabIndex = 0;
  });
  board.grid.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [row, column] = cursor.map((at, axis) => Math.min(LAST, Math.max(FIRST, at + step[axis])));
    board.cell([row, column]).focus();
  });
  return () => cursor;
}

/**
 * @param {Sitting} sitting
 * @param {BoardView} board
 * @param {() => void} confirm
 */
export function listenToKeyboard(sitting, board, confirm) {
  const cursor = addCursor(board);
  board.grid.setAttribute("aria-describedby", "board-help");

  board.grid.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const { key } = event;
    const isReady = sitting.cost !== undefined && same(cursor(), sitting.draft.square);
    if (key === "Enter" && (isReady || sitting.table.must_pass)) confirm();
    else if (key === "Enter" || key === " ") sitting.pickSquare(cursor());
    else if (["Escape", "Backspace", "Delete"].includes(key)) sitting.pickTile(null);
    else if (/^[a-z]$/i.test(key) && sitting.canPlace) {
      const tile = sitting.table.rack.indexOf(key.toUpperCase());
      if (tile < 0) sitting.say(`You have no ${key.toUpperCase()}.`);
      else sitting.pickSquare(cursor(), tile);
    } else return;
    event.preventDefault();
  });
}
