// The buttons under the board, and the rest of the player's ways in.

import { find, findAll } from "../common/dom.js";
import { listenToHintButton } from "./hint-button.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { offerToShowRest } from "./show-rest.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function listenToPlayer(table) {
  listenToPointer(table);
  listenToKeyboard(table);
  listenToHintButton(table);
  offerToShowRest(table);
  find("#check").addEventListener("click", () => table.check());
  find("#clear").addEventListener("click", () => table.clear());

  // Not `disabled`, which would throw the keyboard's focus off a button as it is pressed.
  table.addEventListener("change", () => {
    find("#hint").setAttribute("aria-disabled", String(table.locked));
    for (const button of findAll("#check, #clear")) {
      button.setAttribute("aria-disabled", String(table.locked || !table.path.length));
    }
  });

  for (const opener of findAll("[data-opens]")) {
    const dialog = /** @type {HTMLDialogElement} */ (find(`#${opener.dataset.opens}`));
    opener.addEventListener("click", () => dialog.showModal());
  }
}
