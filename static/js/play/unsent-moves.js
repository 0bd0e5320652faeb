// Keeping each move in the browser until the server has answered it, so that closing the page loses none.

import { load, save } from "../common/storage.js";
import { showToast } from "../common/toast.js";
import { judgeDay } from "./judges.js";
import { pathOf, sameGame } from "./moves.js";

/** @import {Table} from "./table.js" */
/** @import {Game, Judge, Move} from "./types.js" */
/** @typedef {{game: Game, move: Move}} Unsent */

const KEY = "crumble.unsent";

/** @type {(unsent: Unsent) => string} Several tabs may each have a move waiting. */
const idOf = ({ game, move }) => `${game.board_id} ${game.checksum} ${move}`;

/** @param {Unsent} unsent */
function forget(unsent) {
  save(KEY, { ...load(KEY), [idOf(unsent)]: undefined });
}

/** For when this browser becomes another player, whose games they were not meant for. */
export function forgetUnsentMoves() {
  save(KEY, {});
}

/** @type {Judge} */
export async function keepAndJudge(game, move, onRetry) {
  const unsent = { game, move };
  save(KEY, { ...load(KEY), [idOf(unsent)]: unsent });
  const outcome = await judgeDay(game, move, onRetry);
  // For a new board this page gives way to another, which is left to say what became of the move.
  if (outcome.game.board_id === game.board_id) forget(unsent);
  return outcome;
}

/**
 * Play what earlier pages left unsent, on this day or any other, and say what came of it.
 * @param {Table} table
 */
export async function sendUnsentMoves(table) {
  for (const unsent of /** @type {Unsent[]} */ (Object.values(load(KEY)))) {
    const { game, move } = unsent;
    if (sameGame(game, table.game) && !table.locked) {
      table.pick(pathOf(move) ?? []);
      await table.play(move);
      continue;
    }
    const outcome = await judgeDay(game, move);
    forget(unsent);
    if (game.date !== table.game.date) showToast(`No. ${game.number}: ${outcome.message}`);
    else if (table.game.finished) showToast(outcome.message);
    else {
      if (outcome.game.turn > table.game.turn) table.catchUp(outcome.game);
      table.say(outcome.verdict, outcome.message);
    }
  }
}
