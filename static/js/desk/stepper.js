// Steps through the pictures of a solution.

import { announce, findAll } from "../common/dom.js";

/** @param {HTMLElement} stepper */
export function stepThrough(stepper) {
  const pictures = findAll("figure", stepper);
  let shown = 0;
  for (const button of findAll("[data-step]", stepper)) {
    button.addEventListener("click", () => {
      shown = (shown + Number(button.dataset.step) + pictures.length) % pictures.length;
      pictures.forEach((picture, index) => {
        picture.hidden = index !== shown;
      });
      announce(pictures[shown]?.querySelector("figcaption")?.textContent ?? "");
    });
  }
}
