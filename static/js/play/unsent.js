// Keeping each move and appeal in the browser until the server has answered it, so that closing the page loses none.

import { requestUntilAnswered } from "../common/http.js";
import { load, save } from "../common/storage.js";
import { showToast } from "../common/toast.js";
import { judgeDay } from "./judges.js";
import { dayOrCode, sameGame } from "./moves.js";

/** @import {GamePage} from "./game-page.js" */
/** @import {Game, Judge, Move} from "./types.js" */
/** @typedef {{game: Game, move: Move, madeAt?: number} | {game: Game, appeal: string}} Unsent As browsers have it stored. */

const KEY = "crumble.unsent";

/** @type {(unsent: Unsent) => string} Several may be waiting, from several tabs. */
const idOf = (unsent) =>
  `${unsent.game.board_id} ${unsent.game.checksum} ${"move" in unsent ? unsent.move : unsent.appeal}`;

/** @type {(unsent: Unsent) => void} */
const keep = (unsent) => save(KEY, { ...load(KEY), [idOf(unsent)]: unsent });

/** @type {(unsent: Unsent) => void} */
const forget = (unsent) => save(KEY, { ...load(KEY), [idOf(unsent)]: undefined });

/** @returns {Unsent[]} */
const allUnsent = () => Object.values(load(KEY));

export const unsentAppeals = () => allUnsent().filter((unsent) => "appeal" in unsent);

/**
 * For when this browser becomes another player, whose games they were not meant for.
 * @param {(game: Game) => boolean} [hasChangedHands]
 */
export function forgetUnsent(hasChangedHands = () => true) {
  for (const unsent of allUnsent()) if (hasChangedHands(unsent.game)) forget(unsent);
}

/** @type {Judge} */
export async function keepAndJudge(game, move, onRetry) {
  const madeAt = load(KEY)[idOf({ game, move })]?.madeAt ?? Date.now();
  keep({ game, move, madeAt });
  const outcome = await judgeDay(game, move, onRetry, madeAt);
  // For a new board this page gives way to another, which is left to say what became of the move.
  if (outcome.game.board_id === game.board_id) forget({ game, move });
  return outcome;
}

/**
 * @param {Game} game
 * @param {string} appeal The word.
 */
export async function keepAndAppeal(game, appeal) {
  keep({ game, appeal });
  const reply = await requestUntilAnswered(`/api/games/${dayOrCode(game)}/appeals`, { word: appeal });
  forget({ game, appeal });
  return reply;
}

/** @type {(game: Game, news: string) => void} Give news of a board that is not this page's. */
export const tellOf = (game, news) => showToast(`${game.code ? game.theme : `No. ${game.number}`}: ${news}`);

/**
 * Play the moves that earlier pages left unsent, on this day or any other, and say what came of them.
 * @param {GamePage} page
 */
export async function sendUnsentMoves(page) {
  for (const unsent of allUnsent().filter((each) => "move" in each)) {
    const { game, move, madeAt } = unsent;
    if (sameGame(game, page.game) && !page.locked) {
      await page.play(move);
      continue;
    }
    const outcome = await judgeDay(game, move, undefined, madeAt);
    forget(unsent);
    if (dayOrCode(outcome.game) !== dayOrCode(page.game)) tellOf(outcome.game, outcome.message);
    else if (page.game.finished) showToast(outcome.message);
    else {
      if (outcome.game.turn > page.game.turn) page.catchUp(outcome.game);
      page.say(outcome.verdict, outcome.message);
    }
  }
}
