// The line above the board: the word being traced, or what became of the last one.

import { announce, find, make } from "../common/dom.js";
import { untranslated, withUntranslatedWords } from "../common/untranslated.js";

/** @type {Record<string, [icon: string, tone: string]>} */
const LOOKS = {
  cleared: ["tick", "good"],
  not_yet: ["hourglass", "info"],
  other_route: ["route", "info"],
  diagonal: ["route", "info"],
  fits_theme: ["leaf", "good"],
  already_found: ["tick", ""],
  known_decoy: ["again", "warn"],
  decoy: ["cross", "bad"],
  not_a_word: ["dash", ""],
  hint: ["bulb", "warn"],
  nothing_to_hint: ["bulb", ""],
  confirm_hint: ["bulb", "warn"],
  caught_up: ["again", ""],
  waiting: ["again", "warn"],
  shown: ["eye", "warn"],
  not_played: ["again", "warn"],
  refused: ["cross", "warn"],
};

let lastMessage = "";

/**
 * @param {string} kind
 * @param {...Node} content
 */
function show(kind, ...content) {
  const status = find(".status");
  status.dataset.kind = kind;
  status.replaceChildren(...content);
}

/**
 * @param {string} word
 * @param {string} [note]
 */
export function showWord(word, note = "") {
  show("tracing", make("span", "status-word", untranslated(word)), make("span", "status-note", note));
}

/**
 * @param {string} kind A verdict, or one of the page's own kinds of news.
 * @param {string} message
 * @param {string | null} [word] The word that it is about.
 */
export function showMessage(kind, message, word) {
  const [icon, tone] = LOOKS[kind] ?? [];
  const icons = /** @type {HTMLTemplateElement} */ (find("#icons")).content;
  const symbol = icon ? [find(`[data-icon="${icon}"]`, icons).cloneNode(true)] : [];
  show(
    kind,
    make(
      "p",
      icon ? `status-message ${tone}` : "status-note",
      ...symbol,
      withUntranslatedWords(message, word),
    ),
  );
  lastMessage = message;
}

/**
 * Say what the page is waiting for: once, however often it tries again.
 * @param {string} message
 */
export function showWaiting(message) {
  if (find(".status").dataset.kind === "waiting" && message === lastMessage) return;
  showMessage("waiting", message);
  announce(message);
}
