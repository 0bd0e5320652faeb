// Acting out a verdict on the board and the slots.

import { pause, prefersStillness } from "../common/dom.js";
import { afterFall, cellsOf, letterAt } from "./cells.js";
import { flyLetters, shatter } from "./crumbs.js";
import { drawSlot, lettersOfSlot } from "./slots-view.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Cell, Game, Outcome} from "./types.js" */

const SHAKE = [0, -9, 8, -6, 4, 0].map((x) => ({ translate: `${x}% 0` }));
const HOP = [0, -14, 0, -5, 0].map((y) => ({ translate: `0 ${y}%` }));
const DIP = [1, 0.9, 1].map((scale) => ({ scale }));

/** @type {Record<string, Keyframe[]>} */
const NUDGES = { decoy: SHAKE, not_yet: HOP, other_route: HOP, fits_theme: HOP };

/**
 * Crumble a word into its slot and let the rest fall. Returns the rows that are left.
 * @param {BoardView} board
 * @param {Game} game The game afterwards.
 * @param {number} slot
 * @param {string[]} rows
 * @param {Cell[]} path
 */
async function crumble(board, game, slot, rows, path) {
  const tiles = path.map((cell) => board.tile(cell));
  const flight = flyLetters(tiles, lettersOfSlot(slot)).then(() => drawSlot(game, slot));
  shatter(tiles);
  for (const tile of tiles) tile.hidden = true;
  board.drawPath([]);
  if (!prefersStillness()) await pause(330);
  const fallen = afterFall(rows, path);
  board.draw(fallen.rows, game.hint);
  await Promise.all([flight, board.fall(fallen.drops)]);
  return fallen.rows;
}

/**
 * @param {BoardView} board
 * @param {Cell[]} path
 */
async function traceSlowly(board, path) {
  if (prefersStillness()) return;
  for (let picked = 1; picked <= path.length; picked++) {
    board.drawPath(path.slice(0, picked));
    await pause(110);
  }
  await pause(350);
}

/**
 * The tiles that are left, in the order of the word they spell.
 * @param {string[]} rows
 * @param {string} word
 */
function tilesOfLastWord(rows, word) {
  const left = cellsOf(rows).filter((cell) => letterAt(rows, cell));
  const inOrder = [...word].flatMap((letter) => {
    const place = left.findIndex((cell) => letterAt(rows, cell).toUpperCase() === letter.toUpperCase());
    return place < 0 ? [] : left.splice(place, 1);
  });
  return [...inOrder, ...left];
}

/**
 * @param {BoardView} board
 * @param {Game} before
 * @param {Cell[]} path
 * @param {Outcome} outcome
 */
export async function reveal(board, before, path, { verdict, word, game, steps = [] }) {
  /** @type {(word?: string | null) => number} */
  const slotOf = (word) => game.slots.findIndex((slot) => slot.word === word);
  const slot = slotOf(word);
  if (verdict === "shown") {
    for (const step of steps) {
      await traceSlowly(board, step.path);
      await crumble(board, game, slotOf(step.word), step.rows, step.path);
    }
    return;
  }
  if (verdict === "cleared") {
    const rows = await crumble(board, game, slot, before.rows, path);
    const last = before.slots.findIndex(({ state }, index) => state !== "found" && index !== slot);
    if (!game.finished || last < 0) return;
    if (!prefersStillness()) await pause(450);
    await crumble(board, game, last, rows, tilesOfLastWord(rows, game.slots[last].word ?? ""));
    return;
  }
  board.drawPath([]);
  board.nudge(path, NUDGES[verdict] ?? DIP);
  if (verdict === "not_yet" && game.turn > before.turn) {
    await flyLetters(
      path.map((cell) => board.tile(cell)),
      lettersOfSlot(slot),
    );
  }
}
