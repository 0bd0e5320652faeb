// The help that the page gives unasked. A newcomer gets more, from the first screen to the end of that game.

import { settings } from "./settings.js";

/** @import {Act} from "./input.js" */
/** @import {Game, Outcome} from "./types.js" */

const SHORTEST_DECOY = 4;
export const NO_DIAGONALS = "No diagonals: go up, down, left or right";

// The server draws this only for someone who has never made a move.
const firstTip = document.getElementById("first-tip");
let owesTipOnFalling = !!firstTip;

/** @type {(game: Game) => string} What a decoy costs, for a newcomer who has yet to pay it. Otherwise empty. */
export const costTip = ({ decoys, finished }) =>
  (!decoys.length && !finished && firstTip?.dataset.cost) || "";

/**
 * What to do next, for the line under the picked letters.
 * @param {Game} game
 * @param {string} word
 * @param {Act} act The one that picked the last letter.
 * @param {boolean} afterDiagonal
 */
export function nextStep(game, word, { type }, afterDiagonal) {
  const isShort = word.length < Math.min(SHORTEST_DECOY, ...game.slots.map((slot) => slot.length));
  const isDragging = type === "move";
  if (afterDiagonal && (isShort || isDragging)) return NO_DIAGONALS;
  if (isShort) return firstTip && word ? "Go on: up, down, left or right" : "";
  if (isDragging && (!firstTip || settings.waitForCheck)) return costTip(game);

  const byKeys = ["space", "enter", "backspace"].includes(type);
  const action = isDragging ? "Let go" : byKeys ? "Press Enter" : "Tap Check";
  if (afterDiagonal) return `No diagonals. ${action} to play it`;
  if (costTip(game)) return `${action} to play. ${costTip(game)}`;
  if (isDragging || byKeys || settings.waitForCheck) return `${action} to play it`;
  return "Tap Check, or the last letter again";
}

/**
 * A verdict's message. The first fall that a newcomer sees is explained, if the message has room.
 * @param {Outcome} outcome
 * @param {boolean} lettersFall
 */
export function withTipOnFalling({ verdict, message, game }, lettersFall) {
  if (!owesTipOnFalling || verdict !== "cleared" || !lettersFall || game.finished || !message.endsWith("!"))
    return message;
  owesTipOnFalling = false;
  return `${message} The letters above fall, and line up new words.`;
}
