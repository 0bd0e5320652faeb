// The Hint button, which asks before it charges.

import { find } from "../common/dom.js";
import { spell } from "./cells.js";
import { showWord } from "./status.js";

/** @import {GamePage} from "./game-page.js" */
/** @import {Game} from "./types.js" */

const DOUBLE_TAP_MS = 450;
const CONFIRMATION_LASTS_MS = 5000;

/**
 * Worked out from what the player can see: to be told that a word is not fully numbered would be a clue.
 * @param {Game} game
 * @param {DOMStringMap} scoring
 */
function priceOfHint({ score, hint, slots }, { cost, lowestScore }) {
  const lengths = slots.filter((slot) => slot.state === "lit").map((slot) => slot.length);
  if (Math.max(...lengths) === hint.length) return "That word is fully numbered, so a hint is free.";
  if (score === Number(lowestScore)) return "At the lowest score, a hint costs nothing.";
  const unless = lengths.includes(hint.length) ? " if a letter is left to number" : "";
  return `A hint costs ${cost} points${unless}.`;
}

/** @param {GamePage} page */
export function listenToHintButton(page) {
  const button = find("#hint");
  /** @type {{tappedAt: number, lapse: number} | null} */
  let asking = null;

  function stopAsking() {
    clearTimeout(asking?.lapse);
    asking = null;
    button.classList.remove("primary");
    find("span", button).textContent = "Hint";
    if (find(".status").dataset.kind === "confirm_hint") showWord(spell(page.game.rows, page.path));
  }

  button.addEventListener("click", ({ timeStamp }) => {
    if (page.locked) return;
    if (!asking) {
      asking = { tappedAt: timeStamp, lapse: setTimeout(stopAsking, CONFIRMATION_LASTS_MS) };
      button.classList.add("primary");
      find(".score-row .show-rest").hidden = false;
      find("span", button).textContent = "Sure?";
      page.say("confirm_hint", `${priceOfHint(page.game, button.dataset)} Tap again to take it.`);
    } else if (timeStamp - asking.tappedAt < DOUBLE_TAP_MS) {
      asking.tappedAt = timeStamp; // a flurry of taps is no more deliberate than two
    } else {
      page.play("hint");
      // Left here, the focus would have the next two presses of Enter buy another hint.
      page.board.focus(page.board.tabStop);
    }
  });
  button.addEventListener("keydown", ({ key }) => key === "Escape" && stopAsking());
  page.addEventListener("change", stopAsking);
}
