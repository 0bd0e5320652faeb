// Tracing by finger, pen or mouse. In doubt, it submits nothing.

import { find } from "../common/dom.js";
import { letterAt, spell } from "./cells.js";
import { cellUnder, Drag } from "./drag.js";
import { settings } from "./settings.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function listenToPointer(table) {
  const { board } = table;
  const bubble = find(".finger-word");
  /** @type {{drag: Drag, pointerId: number} | null} */
  let active = null;
  let pressedAt = Number.NEGATIVE_INFINITY;

  function release() {
    active = null;
    bubble.hidden = true;
    board.press(null);
  }

  function abandon() {
    if (!active) return;
    const { moved } = active.drag;
    release();
    if (moved) table.cancel();
  }

  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || active) return abandon();
    if (!(event.target instanceof Node) || !board.element.contains(event.target)) return;
    pressedAt = event.timeStamp;
    const point = board.pointAt(event);
    if (event.button !== 0 || table.locked || !letterAt(table.game.rows, cellUnder(point))) return;
    active = { drag: new Drag(table.game.rows, table.path, point), pointerId: event.pointerId };
    board.press(active.drag.start);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== active?.pointerId) return;
    const { drag } = active;
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) drag.moveTo(board.pointAt(sample));
    if (!drag.moved) return;
    board.press(null);
    table.pick([...drag.path]);
    bubble.hidden = event.pointerType === "mouse";
    bubble.textContent = drag.wellOutside ? "Lift to cancel" : spell(table.game.rows, drag.path);
    const half = bubble.offsetWidth / 2;
    bubble.style.left = `${Math.min(Math.max(event.clientX, half), innerWidth - half)}px`;
    bubble.style.top = `${event.clientY}px`;
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== active?.pointerId) return;
    const { drag } = active;
    pressedAt = event.timeStamp;
    drag.moveTo(board.pointAt(event));
    release();
    if (!drag.moved) {
      if (drag.onStart) table.tap(drag.start);
    } else if (drag.wellOutside || drag.path.length < 2) {
      table.cancel();
    } else {
      table.pick(drag.path);
      if (drag.certain && !settings.waitForCheck) table.check();
      else table.askForCheck();
    }
  });

  addEventListener("pointercancel", abandon);
  addEventListener("blur", abandon);
  table.addEventListener("interrupt", release);
  // Even where it may not scroll, a fast swipe starts a fling, and the next tap would only stop that.
  board.element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());

  // Screen readers and voice control may click a tile without pressing it.
  board.element.addEventListener("click", (event) => {
    const cell = board.cellOf(event.target);
    if (cell && event.detail === 0 && event.timeStamp - pressedAt > 500) table.tap(cell);
  });
}
