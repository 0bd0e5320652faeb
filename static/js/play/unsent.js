// Keeping each move in the browser until the server has answered it, so that closing the page loses none.

import { load, save } from "../common/storage.js";
import { showToast } from "../common/toast.js";
import { judgeDay } from "./judges.js";
import { dayOrCode, pathOf, sameGame } from "./moves.js";

/** @import {GamePage} from "./game-page.js" */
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
export function forgetUnsent(hasChangedHands = () => true) {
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
 * @param {GamePage} page
 */
export async function sendUnsent(page) {
  for (const unsent of allUnsent()) {
    const { game, move } = unsent;
    if (sameGame(game, page.game) && !page.locked) {
      page.pick(pathOf(move) ?? []);
      await page.play(move);
      continue;
    }
    const outcome = await judgeDay(game, move);
    forget(unsent);
    if (dayOrCode(game) !== dayOrCode(page.game))
      showToast(`${game.code ? game.theme : `No. ${game.number}`}: ${outcome.message}`);
    else if (page.game.finished) showToast(outcome.message);
    else {
      if (outcome.game.turn > page.game.turn) page.catchUp(outcome.game);
      page.say(outcome.verdict, outcome.message);
    }
  }
}
