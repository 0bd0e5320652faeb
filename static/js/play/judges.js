// Sending moves to the server, which alone judges them.

import { requestUntilAnswered } from "../common/http.js";
import { spell } from "./cells.js";

/** @import {Cell, Game, Judge, Outcome} from "./types.js" */
/** @import {Reply} from "../common/http.js" */

/**
 * A second copy of a move is refused because the first was played. The game shows what that one did.
 * Browsers and proxies send second copies too, unknown to this page.
 * @param {Game} before
 * @param {Game} game
 * @param {string | null} word
 * @returns {[verdict: string, message: string] | null} Null if it shows no sign of this move.
 */
function landed(before, game, word) {
  const slot = game.slots.find((slot) => word && slot.word === word);
  const cost = before.score - game.score;
  const price = cost > 0 ? `−${cost} points, charged once.` : "Your score is no lower.";
  if (game.board_id === before.board_id && game.turn === before.turn + 1) {
    if (!word && game.hints > before.hints) return ["hint", `Your hint came through. ${price}`];
    if (word && game.decoys.length > before.decoys.length && game.decoys.at(-1) === word) {
      return ["decoy", `${word} is a decoy. ${price}`];
    }
    if (slot && !before.slots.some((old) => old.word === word && old.state === slot.state)) {
      if (slot.state === "found") return ["cleared", `${word} crumbles!`];
      return ["not_yet", `${word} is right! Not yet, though. Free.`];
    }
  }
  return null;
}

/**
 * @param {Reply} reply
 * @param {Game} game
 * @returns {Outcome}
 */
function outcomeOf({ ok, status, body }, game) {
  if (ok) return body;
  return {
    verdict: status === 409 ? "caught_up" : "refused",
    word: null,
    message: body.detail,
    game: body.game ?? game,
  };
}

/** @type {Judge} For a day's board. A move names its turn, so sending it twice plays it once. */
export async function judgeDay(game, path, onRetry) {
  const url = `/api/games/${game.date}/${path ? "trace" : "hint"}`;
  let retried = false;
  const reply = await requestUntilAnswered(
    url,
    { turn: game.turn, board_id: game.board_id, checksum: game.checksum, path: path ?? undefined },
    (reason) => {
      retried = true;
      onRetry(reason);
    },
  );
  if (reply.status !== 409) return outcomeOf(reply, game);
  const word = path && spell(game.rows, path);
  const news = retried ? "Back online, and up to date." : reply.body.detail;
  const [verdict, message] = landed(game, reply.body.game, word) ?? ["caught_up", news];
  return { verdict, word, message, game: reply.body.game };
}

/**
 * For practice, which the server does not store.
 * @param {string} endpoint
 * @returns {Judge}
 */
export function judgePractice(endpoint) {
  /** @type {(Cell[] | null)[]} */
  const history = [];
  return async (game, path, onRetry) => {
    const outcome = outcomeOf(await requestUntilAnswered(endpoint, { history, path }, onRetry), game);
    if (outcome.game.turn > game.turn) history.push(path);
    return outcome;
  };
}
