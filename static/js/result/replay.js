// Stepping through the moves of a finished game.

import { find, findAll, pageData, pause } from "../common/dom.js";
import { BoardView } from "../play/board-view.js";
import { afterFall } from "../play/cells.js";
import { shatter } from "../play/crumbs.js";

/** @import {Step} from "../play/types.js" */

const TAKES_A_WORD = ["cleared", "shown"];

/** @param {HTMLElement} section */
export function startReplay(section) {
  /** @type {Step[]} */
  const steps = pageData("steps");
  const board = new BoardView(find(".board", section));
  const buttons = findAll(".step", section);
  const playButton = find("#replay", section);
  let current = 0;
  /** @type {object | null} Which run of the replay is going. Any other stops at its next step. */
  let run = null;

  /** @param {number} index */
  function show(index) {
    current = index;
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

  /** @param {Step} step */
  async function crumble({ rows, path }) {
    const fallen = afterFall(rows, path);
    shatter(path.map((cell) => board.tile(cell)));
    board.drawPath([]);
    board.draw(fallen.rows);
    await board.fall(fallen.drops);
  }

  async function play() {
    const mine = {};
    setRun(mine);
    for (let index = current === steps.length - 1 ? 0 : current; index < steps.length; index++) {
      show(index);
      await pause(1000);
      if (run === mine && TAKES_A_WORD.includes(steps[index].verdict)) await crumble(steps[index]);
      if (run !== mine) return;
    }
    setRun(null);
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
