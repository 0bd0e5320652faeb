// The buttons under the board, and the rest of the player's ways in.

import { find, findAll } from "../common/dom.js";
import { listenToHintButton } from "./hint-button.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { offerToShowRest } from "./show-rest.js";

/** @import {GamePage} from "./game-page.js" */

/** @param {GamePage} page */
export function listenToPlayer(page) {
  listenToPointer(page);
  listenToKeyboard(page);
  listenToHintButton(page);
  offerToShowRest(page);
  find("#check").addEventListener("click", ({ timeStamp }) => page.take({ type: "check", at: timeStamp }));
  find("#clear").addEventListener("click", () => page.take({ type: "clear" }));
  // Held down on a button, Enter would answer the question that its first press had raised.
  find(".controls").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  // Not `disabled`, which would throw the keyboard's focus off a button as it is pressed.
  page.addEventListener("change", () => {
    find("#hint").setAttribute("aria-disabled", String(page.locked));
    for (const button of findAll("#check, #clear")) {
      button.setAttribute("aria-disabled", String(page.locked || !page.path.length));
    }
  });

  for (const opener of findAll("[data-opens]")) {
    const dialog = /** @type {HTMLDialogElement} */ (find(`#${opener.dataset.opens}`));
    opener.addEventListener("click", () => dialog.showModal());
  }
}
