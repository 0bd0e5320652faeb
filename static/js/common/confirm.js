// Asking before something that cannot be taken back.

import { find } from "./dom.js";

const DOUBLE_TAP_MS = 500;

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
