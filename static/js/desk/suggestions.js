// Make's list as the server reads it, which follows what is typed: a tick for each word, and an offer of more.
// A word joins the list only when it is chosen.

import { announce, find, findAll, make } from "../common/dom.js";
import { request } from "../common/http.js";
import { withUntranslatedWords } from "../common/untranslated.js";
import { field } from "./make.js";

// Long enough to choose several words in a row before the offer changes under the finger.
const PAUSE_AFTER_CHOOSING_MS = 2500;
const PAUSE_AFTER_TYPING_MS = 400;

/**
 * @typedef {object} Advice
 * @property {string[]} suggestions
 * @property {string[]} completing
 * @property {string} offer
 * @property {string[]} notes
 * @property {string[]} usable
 * @property {string[]} left_out
 * @property {string} separator
 */

/** @param {HTMLElement} panel */
export function suggestWords(panel) {
  const [words, pool, offers] = [field("words"), find("#pool"), find(".offers", panel)];
  const form = /** @type {HTMLFormElement} */ (words.form);
  let timer = 0;

  /** @param {number} milliseconds */
  function askAfter(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(ask, milliseconds);
  }

  async function ask() {
    if (!/\p{L}/u.test(words.value)) {
      find(".ticks", pool).replaceChildren();
      panel.hidden = pool.hidden = true;
      return;
    }
    const [asked, typed] = [timer, new FormData(form)];
    const reply = await request(panel.dataset.from ?? "", {
      theme: typed.get("theme"),
      words: words.value,
      required: typed.getAll("required"),
      sheet: Object.fromEntries([...typed].filter(([name]) => /-0/.test(name))),
    });
    // The form works without advice, so a failure only leaves the last standing.
    if (reply.ok && asked === timer) {
      showTicks(reply.body);
      showOffers(reply.body);
    }
  }

  /** A tick that is already there stays, and so keeps its state and the focus. @param {Advice} reply */
  function showTicks({ usable, left_out }) {
    for (const label of findAll(".ticks label", pool)) {
      if (!usable.includes(label.textContent ?? "")) label.remove();
    }
    usable.forEach(addTick);
    find("p", pool).replaceChildren(withUntranslatedWords(left_out.join(" ")));
    pool.hidden = !usable.length && !left_out.length;
  }

  /** @param {string} word @returns {boolean} Whether it is new. */
  function addTick(word) {
    if (pool.querySelector(`[value="${CSS.escape(word)}"]`)) return false;
    const box = Object.assign(make("input"), { type: "checkbox", name: "required", value: word });
    find(".ticks", pool).append(make("label", "", box, word));
    return true;
  }

  /** @param {Advice} reply */
  function showOffers({ suggestions, completing, offer, notes, separator }) {
    const offered = [...new Set([...completing, ...suggestions])];
    const focused = findAll("button", offers).findIndex((button) => button.matches(":focus"));
    offers.replaceChildren(...offered.map((word) => offerButton(word, separator)));
    if (focused >= 0) findAll("button", offers)[Math.min(focused, offered.length - 1)]?.focus();
    find("#suggestions-heading").hidden = !offered.length;
    find("[role=status]", panel).replaceChildren(withUntranslatedWords([offer, ...notes].join(" ")));
    panel.hidden = !offered.length && !notes.length;
  }

  /** @param {string} word @param {string} separator */
  function offerButton(word, separator) {
    const button = Object.assign(make("button", "button small", word), { type: "button" });
    button.setAttribute("aria-label", `Add ${word}`);
    button.addEventListener("click", () => {
      if (!addTick(word)) return;
      words.value = words.value.replace(/[\s,]+$/, "") + separator + word.toLowerCase();
      button.setAttribute("aria-disabled", "true");
      announce(`Added ${word}.`);
      askAfter(PAUSE_AFTER_CHOOSING_MS);
    });
    return button;
  }

  form.addEventListener("input", () => askAfter(PAUSE_AFTER_TYPING_MS));
  addEventListener("pageshow", () => askAfter(0));
  askAfter(0);
}
