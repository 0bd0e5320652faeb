// A game that plays itself through the real judge, until it ends or the visitor takes over.

import { find, pageData, pause } from "../common/dom.js";
import { withUntranslatedWords } from "../common/untranslated.js";
import { startPractice } from "../practice/practice.js";

/** @import {Cell} from "../play/types.js" */

const PICK_MS = 260;
const READING_MS_PER_LETTER = 48;

/** @type {{caption: string, path: Cell[] | null, plays: boolean}[]} */
const script = pageData("script");
const page = startPractice();
const [pauseButton, caption] = [find("#pause"), find(".caption")];
let paused = false;
let takenOver = false;

/**
 * Let some unpaused time go by. False once the visitor has taken over.
 * @param {number} milliseconds
 */
async function wait(milliseconds) {
  for (let left = milliseconds; left > 0 && !takenOver; left -= paused || document.hidden ? 0 : 100)
    await pause(100);
  return !takenOver;
}

async function perform() {
  for (const { caption: text, path, plays } of script) {
    if (takenOver) return;
    caption.replaceChildren(withUntranslatedWords(text));
    if (!(await wait(text.length * READING_MS_PER_LETTER))) return;
    for (let picked = 1; path && picked <= path.length; picked++) {
      page.take({ type: "show", path: path.slice(0, picked) });
      if (!(await wait(PICK_MS))) return;
    }
    if (plays) await page.play(path ?? "hint");
    if (plays && !page.game.finished) await wait(1100);
  }
}

pauseButton.addEventListener("click", () => {
  paused = !paused;
  pauseButton.classList.toggle("paused", paused);
  find("span", pauseButton).textContent = paused ? "Resume" : "Pause";
});

find("#take-over").addEventListener("click", async () => {
  takenOver = true;
  await showing;
  find(".play").classList.remove("watching");

  page.take({ type: "show", path: [] });
  page.say("note", "Your turn. Nothing here counts.");
  page.open();
  page.board.focus(page.board.tabStop);
});

const showing = perform();
await showing;
if (page.game.finished) find(".play").classList.add("over");
