// Sending a change, and saying what went wrong.

import { find } from "../common/dom.js";
import { request } from "../common/http.js";

/**
 * Send a change once: a second press while it is on its way does nothing, and a later one is safe.
 * @param {HTMLElement} section holds the alert that shows a refusal
 * @param {string} action
 * @param {object | null} [body] null to ask for something, and change nothing
 * @returns {Promise<any>} the reply's body, or null if it was refused or went unanswered
 */
export async function send(section, action, body = {}) {
  if (section.hasAttribute("aria-busy")) return null;
  find("[role=alert]", section).hidden = true;
  section.setAttribute("aria-busy", "true");
  const reply = await request(`/api/progress/${action}`, body ?? undefined);
  section.removeAttribute("aria-busy");
  if (reply.ok) return reply.body;
  showProblem(section, reply.body.detail);
  return null;
}

/**
 * @param {HTMLElement} section
 * @param {string} text
 */
export function showProblem(section, text) {
  const alert = find("[role=alert]", section);
  alert.textContent = text;
  alert.hidden = false;
  alert.scrollIntoView({ block: "nearest" });
}

/**
 * Show something, and take the eye and the screen reader to it.
 * @param {HTMLElement} element
 */
export function reveal(element) {
  element.hidden = false;
  element.focus();
}

/**
 * Listen to a button, and to any that takes its place when the page is brought up to date.
 * @param {string} id
 * @param {() => void} act
 */
export function onPress(id, act) {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(`#${id}`)) act();
  });
}
