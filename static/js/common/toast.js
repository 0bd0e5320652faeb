// News about the whole page, which lies over its header until it is dealt with.

import { announce, make } from "./dom.js";
import { withUntranslatedWords } from "./untranslated.js";

/** @type {Map<string, HTMLElement>} By their text. One that was dismissed stays here, and is not shown again. */
const toasts = new Map();

/**
 * @param {string} text
 * @param {string} [label] Of a button that does what helps.
 * @param {() => void} [act]
 */
export function showToast(text, label = "", act = () => {}) {
  if (toasts.has(text)) return;
  const [action, dismiss] = [make("button", "toast-action", label), make("button", "", "×")];
  const toast = make("p", "toast", withUntranslatedWords(text), action, dismiss);
  action.hidden = !label;
  action.addEventListener("click", act);
  dismiss.addEventListener("click", () => toast.remove());
  dismiss.setAttribute("aria-label", "Dismiss");
  toasts.set(text, toast);
  document.querySelector("main")?.append(toast);
  announce(text);
}

/** @param {string} text */
export function hideToast(text) {
  toasts.get(text)?.remove();
  toasts.delete(text);
}
