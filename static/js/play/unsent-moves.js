// Keeping each move in the browser until the server has answered it, so that closing the page loses none.

import { load, save } from "../common/storage.js";
import { showToast } from "../common/toast.js";
import { judgeDay } from "./judges.js";
import { dayOrCode, pathOf, sameGame } from "./moves.js";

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

/** @returns {Unsent[]} */
const allUnsent = () => Object.values(load(KEY));

/**
 * For when this browser becomes another player, whose games they were not meant for.
 * @param {(game: Game) => boolean} [hasChangedHands]
 */
export function forgetUnsentMoves(hasChangedHands = () => true) {
  for (const unsent of allUnsent()) if (hasChangedHands(unsent.game)) forget(unsent);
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
  for (const unsent of allUnsent()) {
    const { game, move } = unsent;
    if (sameGame(game, table.game) && !table.locked) {
      table.pick(pathOf(move) ?? []);
      await table.play(move);
      continue;
    }
    const outcome = await judgeDay(game, move);
    forget(unsent);
    if (dayOrCode(game) !== dayOrCode(table.game))
      showToast(`${game.code ? game.theme : `No. ${game.number}`}: ${outcome.message}`);
    else if (table.game.finished) showToast(outcome.message);
    else {
      if (outcome.game.turn > table.game.turn) table.catchUp(outcome.game);
      table.say(outcome.verdict, outcome.message);
    }
  }
}
