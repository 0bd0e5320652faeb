// Stepping through the moves of a finished game.

import { find, findAll, pageData, pause } from "../common/dom.js";
import { BoardView } from "../play/board-view.js";
import { afterFall } from "../play/cells.js";
import { shatter } from "../play/crumbs.js";

/** @import {Cell} from "../play/types.js" */

/** @param {HTMLElement} section */
export function startReplay(section) {
  /** @type {{verdict: string, rows: string[], path: Cell[]}[]} */
  const steps = pageData("steps");
  const board = new BoardView(find(".board", section));
  const buttons = findAll(".step", section);
  const playButton = find("#replay", section);
  let shown = 0;
  /** @type {object | null} Which run of the replay is going. Any other stops at its next step. */
  let run = null;

  /** @param {number} index */
  function show(index) {
    shown = index;
    const { verdict, rows, path } = steps[index];
    board.draw(rows, verdict === "hint" ? path : []);
    board.drawPath(verdict === "hint" ? [] : path);
    for (const [other, button] of buttons.entries())
      button.setAttribute("aria-pressed", String(other === index));
  }

  /** @param {object | null} next */
  function setRun(next) {
    run = next;
    playButton.classList.toggle("paused", !run);
    find("span", playButton).textContent = run ? "Pause" : "Play";
  }

  async function play() {
    const mine = {};
    setRun(mine);
    for (let index = shown === steps.length - 1 ? 0 : shown; run === mine; index++) {
      show(index);
      if (index === steps.length - 1) return setRun(null);
      await pause(1000);
      const { verdict, rows, path } = steps[index];
      if (run !== mine || verdict !== "cleared") continue;
      const fallen = afterFall(rows, path);
      shatter(path.map((cell) => board.tile(cell)));
      board.drawPath([]);
      board.draw(fallen.rows);
      await board.fall(fallen.drops);
    }
  }

  playButton.addEventListener("click", () => (run ? setRun(null) : play()));
  for (const [index, button] of buttons.entries()) {
    button.addEventListener("click", () => {
      setRun(null);
      show(index);
    });
  }
  show(0);
}
