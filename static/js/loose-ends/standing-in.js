// The buttons that get a stalled game going, and that take your seat back afterwards.
// Each has the place of “Show me a move”, which is of no use at those times.

import { find } from "../common/dom.js";
import { isAway } from "./seats.js";

/** @import {Sitting} from "./sitting.js" */

/** @param {Sitting} sitting */
export function offerStandingIn(sitting) {
  const [handOver, takeBack, suggest] = [find("#hand-over"), find("#take-back"), find("#suggest")];
  const buttons = [handOver, takeBack, suggest];

  function draw() {
    const shown = isAway(sitting.table) ? takeBack : sitting.minutesToWait === 0 ? handOver : suggest;
    const hadFocus = buttons.some((button) => button !== shown && button === document.activeElement);
    for (const button of buttons) button.hidden = button !== shown;
    // Not to the new button: a key meant for the old one must not give a friend's seat away.
    if (hadFocus) find("#open-players").focus({ preventScroll: true });
  }

  handOver.addEventListener("click", () => sitting.send("/hand-over", { seat: sitting.table.to_move }));
  takeBack.addEventListener("click", async () => {
    for (const [number, seat] of sitting.table.seats.entries()) {
      if (seat.yours) await sitting.send("/take-back", { seat: number });
    }
  });
  sitting.addEventListener("change", draw);
  draw();
}
