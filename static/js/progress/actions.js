// Asking before a change, sending it, and saying what went wrong.

import { find } from "../common/dom.js";
import { request } from "../common/http.js";
import { tellOtherTabs } from "../common/tabs.js";

const DOUBLE_TAP_MS = 500;

/**
 * Send a change once: a second press while it is on its way does nothing, and a later one is safe.
 * @param {HTMLElement} section holds the alert that shows a refusal
 * @param {string} action
 * @param {object} [body]
 * @returns {Promise<any>} the reply's body, or null if it was refused or went unanswered
 */
export async function send(section, action, body = {}) {
  if (section.hasAttribute("aria-busy")) return null;
  const alert = find("[role=alert]", section);
  alert.hidden = true;
  section.setAttribute("aria-busy", "true");
  const reply = await request(`/api/progress/${action}`, body);
  section.removeAttribute("aria-busy");
  // Even with no reply, the change may have been made.
  tellOtherTabs();
  if (reply.ok) return reply.body;
  alert.textContent = reply.body.detail;
  alert.hidden = false;
  alert.scrollIntoView({ block: "nearest" });
  return null;
}

/**
 * @param {string} id a dialog's
 * @returns {Promise<boolean>}
 */
export function confirmed(id) {
  const dialog = /** @type {HTMLDialogElement} */ (find(`#${id}`));
  dialog.returnValue = "";
  dialog.showModal();
  // The second half of a double tap must not land on the button that has just appeared under it.
  const yes = find("[value=yes]", dialog);
  yes.toggleAttribute("disabled", true);
  setTimeout(() => yes.removeAttribute("disabled"), DOUBLE_TAP_MS);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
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
