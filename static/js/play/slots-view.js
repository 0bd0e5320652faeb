// Drawing the slots. The server draws the same markup first.

import { find, findAll } from "../common/dom.js";

/** @import {Game, Slot} from "./types.js" */

// One tile's letter, with any punctuation beside it. Unicode counts some apostrophes as letters (Lm).
const PIECE = /[\P{L}\p{Lm}]*[^\P{L}\p{Lm}][\P{L}\p{Lm}]*/gu;

/**
 * @param {Slot} slot
 * @param {boolean} ready
 */
function describe({ length, state, word, breaks }, ready) {
  if (state === "found") return `${word}, found`;
  if (ready) return `${word}, ready to take`;
  const shape = `${length} letters${breaks.length ? ` in ${breaks.length + 1} words` : ""}`;
  return `${word ? `${word}, waiting its turn` : shape}, ${state}`;
}

/** @param {number} index */
export function lettersOfSlot(index) {
  return findAll(".slot-letter", findAll(".slot")[index]);
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function drawSlot(game, index) {
  const slot = game.slots[index];
  const ready = game.ready.includes(slot.word ?? "");
  const element = findAll(".slot")[index];
  const label = find(".visually-hidden", element);
  if (label.textContent === describe(slot, ready)) return;
  label.textContent = describe(slot, ready);
  element.classList.toggle("ready", ready);
  element.dataset.state = slot.state;
  element.classList.toggle("held", !!slot.word && slot.state !== "found");
  const pieces = slot.word?.match(PIECE);
  lettersOfSlot(index).forEach((letter, place) => {
    letter.textContent = pieces?.[place].trim() ?? "";
  });
  element.classList.remove("changed");
  element.getBoundingClientRect(); // so that the animation starts again
  element.classList.add("changed");
}
