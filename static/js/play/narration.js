// Saying what changed, for those who cannot see it.

import { letterAt } from "./cells.js";

/** @import {Cell, Game, Outcome} from "./types.js" */

/** @param {Game} game */
function hintedTiles({ hint, rows }) {
  const tiles = hint.map(
    (cell, i) => `${i + 1}: ${letterAt(rows, cell)}, row ${cell[0] + 1}, column ${cell[1] + 1}`,
  );
  return tiles.length ? `Numbered ${tiles.join("; ")}.` : "";
}

/**
 * @param {string[]} rows
 * @param {{cell: Cell, distance: number}[]} drops
 */
function whatFell(rows, drops) {
  const columns = [...new Set(drops.map(({ cell }) => cell[1]))].sort().map((column) => {
    const letters = drops.filter(({ cell }) => cell[1] === column).map(({ cell }) => letterAt(rows, cell));
    return `${letters.join(" ")} in column ${column + 1}`;
  });
  return columns.length ? `Letters fell: ${columns.join("; ")}.` : "Nothing fell.";
}

/**
 * @param {Game} before
 * @param {Game} after
 */
function slotNews(before, after) {
  const lit = after.slots.filter((slot, i) => slot.state === "lit" && before.slots[i].state !== "lit");
  const names = lit.map((slot) => slot.word ?? `a word of ${slot.length} letters`);
  const left = after.slots.filter((slot) => slot.state !== "found").length;
  return `${names.length ? `Newly lit: ${names.join(", ")}. ` : ""}${left} words left.`;
}

/**
 * @param {Game} before
 * @param {Outcome} outcome
 * @param {{cell: Cell, distance: number}[]} drops
 */
export function narrate(before, { verdict, message, word, game, steps = [] }, drops) {
  const parts = [message];
  if (game.finished && verdict === "cleared") {
    const last = game.slots.find((slot, i) => before.slots[i].state !== "found" && slot.word !== word);
    parts.push(last ? `The last word was ${last.word}.` : "", `You scored ${game.score}.`);
  } else if (verdict === "cleared") {
    parts.push(whatFell(game.rows, drops), slotNews(before, game), hintedTiles(game));
  } else if (verdict === "shown") {
    parts.push(`The words were ${steps.map((step) => step.word).join(", ")}.`);
  } else if (verdict.endsWith("hint")) {
    parts.push(hintedTiles(game));
  }
  if (game.score !== before.score) parts.push(`Score ${game.score}.`);
  return parts.filter(Boolean).join(" ");
}
