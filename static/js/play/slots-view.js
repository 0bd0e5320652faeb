// Drawing the slots. The server draws the same markup first.

import { find, findAll } from "../common/dom.js";

/** @import {Slot} from "./types.js" */

/** @param {Slot} slot */
function describe({ length, state, word }) {
  if (state === "found") return `${word}, found`;
  return `${word ? `${word}, waiting its turn` : `${length} letters`}, ${state}`;
}

/** @param {number} index */
export function lettersOfSlot(index) {
  return findAll(".slot-letter", findAll(".slot")[index]);
}

/**
 * @param {number} index
 * @param {Slot} slot
 */
export function drawSlot(index, slot) {
  const element = findAll(".slot")[index];
  const label = find(".visually-hidden", element);
  if (label.textContent === describe(slot)) return;
  label.textContent = describe(slot);
  element.dataset.state = slot.state;
  element.classList.toggle("held", !!slot.word && slot.state !== "found");
  lettersOfSlot(index).forEach((letter, place) => {
    letter.textContent = slot.word?.[place] ?? "";
  });
  element.classList.remove("changed");
  element.getBoundingClientRect(); // so that the animation starts again
  element.classList.add("changed");
}
