// A game that counts for nothing.

import { find, pageData } from "../common/dom.js";
import { listenToPlayer } from "../play/controls.js";
import { judgePractice } from "../play/judges.js";
import { Table } from "../play/table.js";

/** The table takes no input until it is opened. */
export function startPractice() {
  const table = new Table(pageData("game"), judgePractice(pageData("endpoint")));
  listenToPlayer(table);
  table.addEventListener("outcome", () => {
    find(".practice-end").hidden = !table.game.finished;
    find(".practice-end h2 span").textContent = table.game.shown ? "Shown to the end" : "Cleared";
    find(".practice-end strong").textContent = String(table.game.score);
  });
  find(".practice-end button").addEventListener("click", () => location.reload());
  return table;
}
