// The form for making a board: its fields, and the difficulty that the day is due.

import { find, findAll } from "../common/dom.js";

const DAY_MS = 86_400_000;

/** @param {string} name */
export function field(name) {
  return /** @type {HTMLInputElement} */ (find(`.make [name=${name}]`));
}

/** @param {HTMLElement} group */
export function suggestDifficulty(group) {
  const options = findAll(".option", group);
  let chosen = "chosen" in group.dataset;

  function suggest() {
    const days = (Date.parse(field("day").value) - Date.parse(group.dataset.first ?? "")) / DAY_MS;
    options.forEach((option, index) => {
      const due = index === days % options.length;
      find(".chip", option).hidden = !due;
      if (due && !chosen) /** @type {HTMLInputElement} */ (find("input", option)).checked = true;
    });
  }

  group.addEventListener("change", () => {
    chosen = true;
  });
  field("day").addEventListener("input", suggest);
  suggest();
}
