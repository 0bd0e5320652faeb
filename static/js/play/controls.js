// The buttons under the board, and the rest of the player's ways in.

import { find, findAll } from "../shared/dom.js";
import { spell } from "./cells.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { showWord } from "./status.js";

/** @import {Table} from "./table.js" */

const DOUBLE_TAP_MS = 450;
const CONFIRMATION_LASTS_MS = 5000;

/** @param {Table} table */
function listenToHintButton(table) {
  const button = find("#hint");
  /** @type {{tappedAt: number, lapse: number} | null} */
  let asking = null;

  function stopAsking() {
    clearTimeout(asking?.lapse);
    asking = null;
    button.classList.remove("primary");
    find("span", button).textContent = "Hint";
    if (find(".status").dataset.kind === "confirm_hint") showWord(spell(table.game.rows, table.path));
  }

  button.addEventListener("click", ({ timeStamp }) => {
    if (table.locked) return;
    if (!asking) {
      asking = { tappedAt: timeStamp, lapse: setTimeout(stopAsking, CONFIRMATION_LASTS_MS) };
      button.classList.add("primary");
      find("span", button).textContent = "Sure?";
      table.say("confirm_hint", `A hint costs ${button.dataset.cost} points. Tap again to take it.`);
    } else if (timeStamp - asking.tappedAt < DOUBLE_TAP_MS) {
      asking.tappedAt = timeStamp; // a flurry of taps is no more deliberate than two
    } else {
      table.play(null);
    }
  });
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") stopAsking();
  });
  table.addEventListener("change", stopAsking);
}

/** @param {Table} table */
export function listenToPlayer(table) {
  listenToPointer(table);
  listenToKeyboard(table);
  listenToHintButton(table);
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
