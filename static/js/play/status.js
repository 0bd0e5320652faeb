// The line above the board: the word being traced, or what became of the last one.

import { announce, find, make } from "../common/dom.js";

/** @type {Record<string, [icon: string, tone: string]>} */
const LOOKS = {
  cleared: ["tick", "good"],
  not_yet: ["hourglass", "info"],
  other_route: ["route", "info"],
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
  refused: ["cross", "warn"],
};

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
  show("tracing", make("span", "status-word", word), make("span", "status-note", note));
}

/**
 * @param {string} kind A verdict, or one of the page's own kinds of news.
 * @param {string} message
 */
export function showMessage(kind, message) {
  const [icon, tone] = LOOKS[kind] ?? [];
  const icons = /** @type {HTMLTemplateElement} */ (find("#icons")).content;
  const symbol = icon ? [find(`[data-icon="${icon}"]`, icons).cloneNode(true)] : [];
  show(
    kind,
    make("p", icon ? `status-message ${tone}` : "status-note", ...symbol, make("span", "", message)),
  );
}

/**
 * Say what the page is waiting for: once, however often it tries again.
 * @param {string} message
 */
export function showWaiting(message) {
  if (find(".status").textContent === message) return;
  showMessage("waiting", message);
  announce(message);
}
