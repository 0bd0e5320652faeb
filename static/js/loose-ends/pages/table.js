// The page on which a game is played.

import { find, findAll, pageData } from "../../common/dom.js";
import { goToTable } from "../api.js";
import { BoardView } from "../board-view.js";
import { HandView } from "../hand-view.js";
import { listenToKeyboard } from "../keyboard.js";
import { offerLeaving } from "../leaving.js";
import { addPlayersDialog } from "../players-dialog.js";
import { listenToPointer } from "../pointer.js";
import { Sitting } from "../sitting.js";
import { drawTable } from "../table-view.js";
import { watch } from "../watching.js";

const sitting = new Sitting(pageData("table"));
const board = new BoardView(find(".cloth"));
const hand = new HandView(sitting);

function draw() {
  hand.draw();
  drawTable(sitting, board);
}

/** @param {MouseEvent} event */
async function playAgain(event) {
  if (event.detail > 1) return; // a double click deals one game
  const problem = await goToTable(`${sitting.url}/again`, {});
  if (problem) sitting.say(problem, "bad");
}

draw();
sitting.addEventListener("change", draw);
listenToPointer(sitting, board);
listenToKeyboard(sitting, board, () => hand.confirm());
addPlayersDialog(sitting);
offerLeaving();
find("#again").addEventListener("click", playAgain);
for (const button of findAll("[data-ending]")) {
  button.addEventListener("click", () =>
    sitting.showEnding(button.dataset.ending === "down" ? "down" : "across"),
  );
}
if (sitting.table.to_move !== null) {
  await watch(sitting);
  find(".closing h2").focus({ preventScroll: true });
}
