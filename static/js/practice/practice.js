// A game that counts for nothing.

import { find, pageData } from "../common/dom.js";
import { listenToPlayer } from "../play/controls.js";
import { GamePage } from "../play/game-page.js";
import { judgePractice } from "../play/judges.js";

/** The page takes no input until it is opened. */
export function startPractice() {
  const page = new GamePage(pageData("game"), judgePractice(pageData("endpoint")));
  listenToPlayer(page);
  page.addEventListener("outcome", () => {
    find(".practice-end").hidden = !page.game.finished;
    find(".practice-end h2 span").textContent = page.game.shown ? "Shown to the end" : "Cleared";
    find(".practice-end strong").textContent = String(page.game.score);
  });
  find(".practice-end button").addEventListener("click", () => location.reload());
  return page;
}
