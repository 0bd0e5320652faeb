// Keeping up with the other seats: asking the computer to move, and polling for friends' moves.

import { pause } from "../common/dom.js";

/** @import {Sitting} from "./sitting.js" */

// Longer than a poll, so that everyone at the table sees each move on its own.
const COMPUTER_PAUSE_MS = 1300;
const POLL_MS = 1000;
const OWN_TURN_POLL_MS = 2000;

/** @param {Sitting} sitting */
export async function watch(sitting) {
  async function catchUp() {
    const latest = await sitting.send("/revision");
    if (latest?.revision > sitting.table.revision) await sitting.refresh();
  }

  // Even a game without friends may have moved on, in another tab or on a linked device.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp();
  });

  while (sitting.table.to_move !== null && !sitting.left) {
    const { seats, to_move, turn } = sitting.table;
    if (document.hidden) await next(document, "visibilitychange");
    else if (seats[to_move].computer) {
      await pause(COMPUTER_PAUSE_MS);
      await sitting.send("/computer-move", { turn });
    } else if (seats.every((seat) => seat.yours || (seat.computer && !seat.away))) {
      await next(sitting, "table");
    } else {
      await next(sitting, "table", seats[to_move].yours ? OWN_TURN_POLL_MS : POLL_MS);
      if (sitting.table.turn === turn) await catchUp();
    }
  }
}

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {number} [patience] Milliseconds after which to stop waiting.
 * @returns {Promise<void>}
 */
function next(target, type, patience) {
  return new Promise((resolve) => {
    const done = () => {
      target.removeEventListener(type, done);
      resolve();
    };
    target.addEventListener(type, done);
    if (patience) setTimeout(done, patience);
  });
}
