// Sending moves to the server, which alone judges them.

import { requestUntilAnswered } from "../shared/http.js";
import { spell } from "./cells.js";

/** @import {Cell, Game, Judge, Outcome} from "./types.js" */
/** @import {Reply} from "../shared/http.js" */

/**
 * When a reply is lost, the retry is refused because the first copy was played. The game shows what it did.
 * @param {Game} before
 * @param {Game} game
 * @param {string | null} word
 * @returns {[verdict: string, message: string]}
 */
function landed(before, game, word) {
  const slot = game.slots.find((slot) => word && slot.word === word);
  const price = `−${before.score - game.score} points, charged once.`;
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
  return ["caught_up", "Back online, and up to date."];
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
    { turn: game.turn, board_id: game.board_id, path: path ?? undefined },
    () => {
      retried = true;
      onRetry();
    },
  );
  if (reply.status !== 409 || !retried) return outcomeOf(reply, game);
  const word = path && spell(game.rows, path);
  const [verdict, message] = landed(game, reply.body.game, word);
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
