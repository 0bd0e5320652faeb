// "Show me the rest". It is always in the menu, and under the board once the player has asked about a hint.

import { confirmed } from "../common/confirm.js";
import { find, findAll } from "../common/dom.js";
import { sameGame } from "./moves.js";

/** @import {GamePage} from "./game-page.js" */

/** @param {GamePage} page */
export function offerToShowRest(page) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#show-rest"));
  let priced = page.game;

  async function ask() {
    if (page.locked) return;
    priced = page.game;
    const { score, rest_cost } = priced;
    find(".rest-cost", dialog).textContent = rest_cost ? `${rest_cost} points` : "nothing more";
    find(".rest-score", dialog).textContent = String(score - rest_cost);
    if ((await confirmed(dialog.id)) && !page.locked && sameGame(priced, page.game)) page.play("show-rest");
  }

  for (const button of findAll(".show-rest")) button.addEventListener("click", ask);
  page.addEventListener("change", () => {
    // Another tab has moved, or a refund has come, so the price in the question no longer holds.
    if (!sameGame(priced, page.game)) dialog.close();
    if (page.game.finished) for (const button of findAll(".show-rest")) button.hidden = true;
  });
}
