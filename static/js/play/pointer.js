// Tracing by finger, pen or mouse. In doubt, it submits nothing.

import { find } from "../common/dom.js";
import { letterAt, spell } from "./cells.js";
import { cellUnder, Drag } from "./drag.js";
import { settings } from "./settings.js";

/** @import {GamePage} from "./game-page.js" */
/** @import {Cell} from "./types.js" */

/** @param {GamePage} page */
export function listenToPointer(page) {
  const { board } = page;
  const bubble = find(".finger-word");
  /** @type {{drag: Drag, pointerId: number, early: boolean} | null} `early` if it began before the tiles were still. */
  let active = null;
  let pressedAt = Number.NEGATIVE_INFINITY;

  function release() {
    active = null;
    bubble.hidden = true;
    board.press(null);
  }

  function interrupt() {
    if (active) page.loseTap(active.drag.start);
    release();
  }

  function abandon() {
    const moved = active?.drag.moved;
    interrupt();
    if (moved && !page.locked) page.cancel();
  }

  /** @type {(cell: Cell) => boolean} An early drag may have crossed tiles that then fell. */
  const isEmpty = (cell) => !letterAt(page.game.rows, cell);

  /** @param {{drag: Drag, early: boolean}} lifted */
  function finish({ drag, early }) {
    if (!drag.moved) {
      if (drag.onStart) page.tap(drag.start);
    } else if (page.locked) {
      page.loseTap(drag.start);
    } else if (drag.wellOutside || drag.path.length < 2 || drag.path.some(isEmpty)) {
      page.cancel();
    } else {
      page.endDrag(drag, drag.certain && !early && !settings.waitForCheck);
    }
  }

  addEventListener("pointerdown", (event) => {
    const onBoard = event.target instanceof Node && board.element.contains(event.target);
    const point = board.pointAt(event);
    const onTile = onBoard && !isEmpty(cellUnder(point));
    if (!event.isPrimary || active) {
      abandon();
      if (onTile) page.loseTap(cellUnder(point));
      return;
    }
    if (onBoard) pressedAt = event.timeStamp;
    if (event.button !== 0 || !onTile) return;
    const early = page.locked;
    active = {
      drag: new Drag(page.game.rows, early ? [] : page.path, point),
      pointerId: event.pointerId,
      early,
    };
    if (!early) board.press(active.drag.start);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== active?.pointerId) return;
    const { drag } = active;
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) drag.moveTo(board.pointAt(sample));
    if (!drag.moved || page.locked) return;
    board.press(null);
    page.pick([...drag.path]);
    bubble.hidden = event.pointerType === "mouse";
    bubble.textContent = drag.wellOutside ? "Lift to cancel" : spell(page.game.rows, drag.path);
    const half = bubble.offsetWidth / 2;
    bubble.style.left = `${Math.min(Math.max(event.clientX, half), innerWidth - half)}px`;
    bubble.style.top = `${event.clientY}px`;
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== active?.pointerId) return;
    const lifted = active;
    pressedAt = event.timeStamp;
    lifted.drag.moveTo(board.pointAt(event));
    release();
    finish(lifted);
  });

  addEventListener("pointercancel", abandon);
  addEventListener("blur", abandon);
  page.addEventListener("interrupt", interrupt);
  // Even where it may not scroll, a fast swipe starts a fling, and the next tap would only stop that.
  board.element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());

  // Screen readers and voice control may click a tile without pressing it.
  board.element.addEventListener("click", (event) => {
    const cell = board.cellOf(event.target);
    if (cell && event.detail === 0 && event.timeStamp - pressedAt > 500) page.tap(cell);
  });

  // The board is drawn before this script arrives. A tile that was tapped meanwhile has the focus.
  const tapped = board.cellOf(document.activeElement);
  if (tapped) page.loseTap(tapped);
}
