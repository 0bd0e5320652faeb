// The page on which a game is played.

import { find, pageData } from "../../common/dom.js";
import { BoardView } from "../board-view.js";
import { addClosing } from "../closing.js";
import { HandView } from "../hand-view.js";
import { listenToKeyboard } from "../keyboard.js";
import { addPlayersDialog } from "../players-dialog.js";
import { listenToPointer } from "../pointer.js";
import { Sitting } from "../sitting.js";
import { ignoreSlips } from "../slips.js";
import { offerStandingIn } from "../standing-in.js";
import { drawTable } from "../table-view.js";
import { catchUpWhenShown, watchForRematch, watchGame } from "../watching.js";

const sitting = new Sitting(pageData("table"));
const board = new BoardView(find(".cloth"));
const hand = new HandView(sitting);

function draw() {
  hand.draw();
  drawTable(sitting, board);
}

draw();
sitting.addEventListener("change", draw);
ignoreSlips(() => sitting.table.turn);
listenToPointer(sitting, board);
listenToKeyboard(sitting, board, () => hand.confirm());
addPlayersDialog(sitting);
offerStandingIn(sitting);
addClosing(sitting);
catchUpWhenShown(sitting);
if (sitting.table.to_move !== null) {
  await watchGame(sitting);
  find(".closing h2").focus({ preventScroll: true });
}
await watchForRematch(sitting);
