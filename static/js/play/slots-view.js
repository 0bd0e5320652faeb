// Drawing the slots. The server draws the same markup first.

import { find, findAll } from "../common/dom.js";

/** @import {Game, Slot} from "./types.js" */

/**
 * @param {Slot} slot
 * @param {boolean} ready
 */
function describe({ length, state, word }, ready) {
  if (state === "found") return `${word}, found`;
  if (ready) return `${word}, ready to take`;
  return `${word ? `${word}, waiting its turn` : `${length} letters`}, ${state}`;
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
  lettersOfSlot(index).forEach((letter, place) => {
    letter.textContent = slot.word?.[place] ?? "";
  });
  element.classList.remove("changed");
  element.getBoundingClientRect(); // so that the animation starts again
  element.classList.add("changed");
}
