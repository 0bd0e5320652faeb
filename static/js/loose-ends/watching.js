// Keeping up with the other seats: asking the computer to move, and polling for what friends do.

import { pause } from "../common/dom.js";
import { hasFriends, isAway } from "./seats.js";

/** @import {Sitting} from "./sitting.js" */

// Longer than a poll, so that everyone at the table sees each move on its own.
const COMPUTER_PAUSE_MS = 1300;
const POLL_MS = 1000;
const OWN_TURN_POLL_MS = 2000;
// A rematch is mostly offered soon or never, so each look for one comes a little later than the last.
const REMATCH_POLL_GROWTH = 1.03;
const SLOWEST_POLL_MS = 30_000;

/**
 * Even a game without friends may have moved on, in another tab or on a paired device.
 * @param {Sitting} sitting
 */
export function catchUpWhenShown(sitting) {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp(sitting);
  });
}

/**
 * Resolves when the game is over.
 * @param {Sitting} sitting
 */
export async function watchGame(sitting) {
  while (sitting.table.to_move !== null && !sitting.left) {
    const { seats, to_move, turn } = sitting.table;
    if (document.hidden) await next(document, "visibilitychange");
    // Someone who has just come back must not lose another turn to the computer through their own page.
    else if (seats[to_move].computer && !isAway(sitting.table)) {
      await pause(COMPUTER_PAUSE_MS);
      await sitting.send("/computer-move", { turn });
    } else if (hasFriends(sitting.table) || isAway(sitting.table)) {
      await next(sitting, "table", seats[to_move].yours ? OWN_TURN_POLL_MS : POLL_MS);
      if (sitting.table.turn === turn) await catchUp(sitting);
      sitting.tick();
    } else await next(sitting, "table");
  }
}

/**
 * Keeps up with a rematch being offered, accepted and withdrawn.
 * @param {Sitting} sitting
 */
export async function watchForRematch(sitting) {
  let wait = OWN_TURN_POLL_MS;
  while ((hasFriends(sitting.table) || sitting.table.rematch) && !sitting.left) {
    await pause(wait);
    if (document.hidden) await next(document, "visibilitychange");
    else await catchUp(sitting);
    wait = Math.min(wait * REMATCH_POLL_GROWTH, SLOWEST_POLL_MS);
  }
}

/** @param {Sitting} sitting */
async function catchUp(sitting) {
  const latest = await sitting.send("/revision");
  if (latest?.revision > sitting.table.revision) await sitting.refresh();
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
