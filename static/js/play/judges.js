// Sending moves to the server, which alone judges them.

import { requestUntilAnswered } from "../common/http.js";
import { dayOrCode, nameOf, pathOf } from "./moves.js";

/** @import {Cell, Game, Judge, Move, Outcome} from "./types.js" */
/** @import {OnRetry, Reply} from "../common/http.js" */

/**
 * @param {Reply} reply
 * @param {Game} before
 * @param {Move} move
 * @returns {Outcome}
 */
function outcomeOf({ ok, body, trouble }, before, move) {
  if (ok) return body;
  const { detail, played, game = before } = body;
  // A second copy of a move is refused because the first was played. Browsers and proxies send them too.
  if (played?.game.turn === game.turn) return played;
  const name = nameOf(before, move);
  if (played)
    return { verdict: "caught_up", message: `${name} was played, and the game has moved on.`, game };
  if (trouble) return { verdict: "refused", message: `${name} met a fault on our side. Try it again.`, game };
  return { verdict: "not_played", message: `${name} was not played. ${detail}`, game };
}

/**
 * The Judge for a game that is kept. A move names its turn, so sending it twice plays it once.
 * @type {(game: Game, move: Move, onRetry?: OnRetry, madeAt?: number) => Promise<Outcome>}
 */
export async function judgeDay(game, move, onRetry, madeAt = Date.now()) {
  const { turn, board_id, checksum, name_id, rest_cost } = game;
  const path = pathOf(move) ?? undefined;
  const url = `/api/games/${dayOrCode(game)}/${path ? "trace" : move}`;
  // Worked out at each try, so that a move which waits past midnight counts for the day on which it was made.
  const waited = { toJSON: () => Math.max(0, Math.round((Date.now() - madeAt) / 1000)) };
  const send = () =>
    requestUntilAnswered(url, { turn, board_id, checksum, name_id, rest_cost, path, waited }, onRetry);
  const reply = await send();
  // A browser sometimes leaves its cookie off one request, and the reply is then about a stranger's game.
  const wentBack = reply.body.game?.turn < turn;
  return outcomeOf(wentBack ? await send() : reply, game, move);
}

/**
 * For practice, which the server does not store.
 * @param {string} endpoint
 * @returns {Judge}
 */
export function judgePractice(endpoint) {
  /** @type {(Cell[] | null)[]} */
  const history = [];
  return async (game, move, onRetry) => {
    const sent = { history, path: pathOf(move), show_rest: move === "show-rest" };
    const outcome = outcomeOf(await requestUntilAnswered(endpoint, sent, onRetry), game, move);
    if (outcome.game.turn > game.turn) history.push(sent.path);
    return outcome;
  };
}
