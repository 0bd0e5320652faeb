// The whole game by keyboard. Arrows move the focus, and input.js decides what the other keys mean.

/** @import {GamePage} from "./game-page.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, "space" | "enter" | "backspace" | "clear">} */
const KEYS = { " ": "space", Enter: "enter", Backspace: "backspace", Escape: "clear" };

/** @param {GamePage} page */
export function listenToKeyboard(page) {
  const { board } = page;

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || page.game.finished) return;
    const cell = board.cellOf(event.target);
    const arrow = ARROWS[event.key];
    const leavesButtons = arrow && event.target instanceof Element && event.target.closest(".controls");
    if (!cell && !leavesButtons && event.target !== document.body) return;

    const type = KEYS[event.key];
    if (arrow) {
      board.focus(cell ? [cell[0] + arrow[0], cell[1] + arrow[1]] : board.tabStop);
    } else if (!type || (type === "space" && !cell)) {
      return;
    } else if (!event.repeat || type === "backspace") {
      page.take({ type, cell, at: event.timeStamp });
      const last = page.path.at(-1);
      if (last && !page.locked && (type === "backspace" || page.input.asked)) board.focus(last);
    }
    event.preventDefault();
  });
}
