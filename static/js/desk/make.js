// The form for making a board: a tick for each word typed, and the difficulty that the day is due.

import { find, findAll, make } from "../common/dom.js";
import { withUntranslatedWords } from "../common/untranslated.js";
import { suggestWords } from "./suggestions.js";
import { field, wordsIn } from "./word-list.js";

const DAY_MS = 86_400_000;

/** @param {HTMLElement} pool */
export function offerPool(pool) {
  const required = new Set(wordsIn(pool.dataset.required ?? ""));

  /** @param {string} word */
  function tick(word) {
    const box = Object.assign(make("input"), { type: "checkbox", name: "required", value: word });
    box.checked = required.has(word);
    box.addEventListener("change", () => (box.checked ? required.add(word) : required.delete(word)));
    return make("label", "", box, word);
  }

  function show() {
    const words = wordsIn(field("words").value);
    const usable = words.filter((word) => /^\p{L}{4,7}$/u.test(word));
    const aside = words.filter((word) => !usable.includes(word));
    pool.hidden = !words.length;
    find(".ticks", pool).replaceChildren(...usable.map(tick));
    const note = `Set aside, as an answer is one word, with only A to Z, and four to seven letters: ${aside.join(", ")}.`;
    find("p", pool).replaceChildren(aside.length ? withUntranslatedWords(note) : "");
  }

  field("words").addEventListener("input", show);
  addEventListener("pageshow", show);
  show();
  suggestWords(find("#suggestions"));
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
