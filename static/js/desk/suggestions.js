// Make's offer of more words, which follows what is typed. A word joins the list only when it is chosen.

import { announce, find, findAll, make } from "../common/dom.js";
import { request } from "../common/http.js";
import { withUntranslatedWords } from "../common/untranslated.js";
import { field, withWordAdded, wordsIn } from "./word-list.js";

const FEWEST_WORDS = 3;
// Long enough to choose several words in a row before the offer changes under the finger.
const PAUSE_AFTER_CHOOSING_MS = 2500;
const PAUSE_AFTER_TYPING_MS = 600;

/**
 * @typedef {object} Offers
 * @property {string[]} suggestions
 * @property {string[]} completing
 * @property {string} offer
 * @property {string[]} notes
 */

/** @param {HTMLElement} panel */
export function suggestWords(panel) {
  const words = field("words");
  const offers = find(".offers", panel);
  let timer = 0;

  /** @param {number} milliseconds */
  function askAfter(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(ask, milliseconds);
  }

  async function ask() {
    if (wordsIn(words.value).length < FEWEST_WORDS) {
      panel.hidden = true;
      return;
    }
    const asked = timer;
    const required = findAll("[name=required]:checked").map((box) => box.getAttribute("value"));
    const typed = { theme: field("theme").value, words: words.value, required };
    const reply = await request(panel.dataset.from ?? "", typed);
    // The form works without suggestions, so a failure only leaves the last ones standing.
    if (reply.ok && asked === timer) show(reply.body);
  }

  /** @param {Offers} reply */
  function show({ suggestions, completing, offer, notes }) {
    const offered = [...new Set([...completing, ...suggestions])];
    const focused = findAll("button", offers).findIndex((button) => button.matches(":focus"));
    offers.replaceChildren(...offered.map(offerButton));
    if (focused >= 0) findAll("button", offers)[Math.min(focused, offered.length - 1)]?.focus();
    find("#suggestions-heading").hidden = !offered.length;
    find("[role=status]", panel).replaceChildren(withUntranslatedWords([offer, ...notes].join(" ")));
    panel.hidden = !offered.length && !notes.length;
  }

  /** @param {string} word */
  function offerButton(word) {
    const button = Object.assign(make("button", "button small", word), { type: "button" });
    button.setAttribute("aria-label", `Add ${word}`);
    button.addEventListener("click", () => {
      if (wordsIn(words.value).includes(word)) return;
      words.value = withWordAdded(words.value, word.toLowerCase());
      words.dispatchEvent(new Event("input"));
      button.setAttribute("aria-disabled", "true");
      announce(`Added ${word}.`);
      askAfter(PAUSE_AFTER_CHOOSING_MS);
    });
    return button;
  }

  for (const part of [field("theme"), words, find("#pool")]) {
    part.addEventListener("input", () => askAfter(PAUSE_AFTER_TYPING_MS));
  }
  askAfter(0);
}
