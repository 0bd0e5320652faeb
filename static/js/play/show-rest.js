// "Show me the rest". It is always in the menu, and under the board once the player has asked about a hint.

import { confirmed } from "../common/confirm.js";
import { find, findAll } from "../common/dom.js";
import { sameGame } from "./moves.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function offerToShowRest(table) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#show-rest"));
  let priced = table.game;

  async function ask() {
    if (table.locked) return;
    priced = table.game;
    const { score, rest_cost } = priced;
    find(".rest-cost", dialog).textContent = rest_cost ? `${rest_cost} points` : "nothing more";
    find(".rest-score", dialog).textContent = String(score - rest_cost);
    if ((await confirmed(dialog.id)) && !table.locked && sameGame(priced, table.game))
      table.play("show-rest");
  }

  for (const button of findAll(".show-rest")) button.addEventListener("click", ask);
  table.addEventListener("change", () => {
    // Another tab has moved, or a refund has come, so the price in the question no longer holds.
    if (!sameGame(priced, table.game)) dialog.close();
    if (table.game.finished) for (const button of findAll(".show-rest")) button.hidden = true;
  });
}
