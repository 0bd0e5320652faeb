// What a link's maker chose to show: the clues, one at a time so that the board stays in view, or the word list.

import { announce, findAll } from "../common/dom.js";

/** @import {GamePage} from "../play/game-page.js" */

/** @param {GamePage} page */
export function offerClues(page) {
  const [clues, buttons] = [findAll(".clue"), findAll(".pick-clue")];
  if (!clues.length) return;
  let current = 0;
  let wordsLeft = 0;

  /** @param {number} index */
  function show(index) {
    current = index;
    for (const [place, clue] of clues.entries()) {
      clue.classList.toggle("current", place === index);
      buttons[place].setAttribute("aria-pressed", String(place === index));
    }
    clues[index].parentElement?.scrollTo(0, 0);
  }

  /** @param {number} step Forwards or backwards, to the nearest word that is still to be found. */
  function turn(step) {
    const { slots } = page.game;
    const order = slots.map((_, n) => (current + (n + 1) * step + slots.length) % slots.length);
    show(order.find((index) => slots[index].state !== "found") ?? current);
    const { length, state } = slots[current];
    announce(`${clues[current].textContent} (${length} letters, ${state})`);
  }

  /** At the start and after each fall, show the clue of a word that can be traced. */
  function followTheGame() {
    const { slots } = page.game;
    const left = slots.filter(({ state }) => state !== "found").length;
    if (left === wordsLeft) return;
    wordsLeft = left;
    const lit = slots.findIndex(({ state, word }) => state === "lit" && !word);
    show(slots[current].state === "lit" || lit < 0 ? current : lit);
    if (left && slots[current].state === "found") show(slots.findIndex(({ state }) => state !== "found"));
  }

  for (const [index, button] of buttons.entries()) button.addEventListener("click", () => show(index));
  for (const button of findAll(".clues button"))
    button.addEventListener("click", () => turn(Number(button.dataset.step)));
  page.addEventListener("change", followTheGame);
}

/** @param {GamePage} page */
export function strikeOutFoundWords(page) {
  const items = findAll(".word-list li");
  page.addEventListener("change", () => {
    const found = page.game.slots.filter(({ state }) => state === "found").map(({ word }) => word);
    for (const item of items) item.classList.toggle("found", found.includes(item.textContent));
  });
}
