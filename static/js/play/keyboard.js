// The whole game by keyboard.

import { SIZE } from "./cells.js";

/** @import {GamePage} from "./game-page.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(index: number) => number} */
const onBoard = (index) => Math.min(Math.max(index, 0), SIZE - 1);

/** @param {GamePage} page */
export function listenToKeyboard(page) {
  const { board } = page;

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || page.game.finished) return;
    const cell = board.cellOf(event.target);
    const arrow = ARROWS[event.key];
    const leavesButtons = arrow && event.target instanceof Element && event.target.closest(".controls");
    if (!cell && !leavesButtons && event.target !== document.body) return;

    if (arrow) {
      board.focus(cell ? [onBoard(cell[0] + arrow[0]), onBoard(cell[1] + arrow[1])] : board.tabStop);
    } else if (event.key === " " && cell) {
      // Space on the last letter unpicks it: only Enter can cost points.
      if (!event.repeat) page.toggle(cell);
    } else if (event.key === "Enter") {
      page.check();
    } else if (event.key === "Backspace") {
      page.unpick();
      const last = page.path.at(-1);
      if (last) board.focus(last);
    } else if (event.key === "Escape") {
      page.clear();
    } else {
      return;
    }
    event.preventDefault();
  });
}
