// Reporting fingers, pens, mice and screen readers' clicks to input.js, which decides what they mean.

import { find } from "../common/dom.js";
import { spell } from "./cells.js";
import { wellOutside } from "./drag.js";

/** @import {GamePage} from "./game-page.js" */

// A click this soon after a finger or a mouse was on the board is that same touch.
const CLICK_FOLLOWS_MS = 500;

/** @param {GamePage} page */
export function listenToPointer(page) {
  const { board } = page;
  const bubble = find(".finger-word");
  let touchedAt = -Infinity;

  /**
   * @param {"press" | "move" | "lift"} type
   * @param {PointerEvent} event
   */
  function report(type, event) {
    const onBoard = event.target instanceof Node && board.element.contains(event.target);
    if (onBoard && type !== "move") touchedAt = event.timeStamp;
    const [id, at, onTile] = [event.pointerId, event.timeStamp, onBoard && !event.button];
    const samples = type === "move" ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const sample of [...samples, event])
      page.take({ type, id, at, onTile, point: board.pointAt(sample) });
    drawBubble();
  }

  function drawBubble() {
    const drag = page.input.touch?.drag;
    bubble.hidden = !drag?.moved || page.locked || bubble.dataset.pointer === "mouse";
    if (drag)
      bubble.textContent = wellOutside(page.game.rows, drag.point)
        ? "Lift to cancel"
        : spell(page.game.rows, drag.path);
  }

  addEventListener("pointerdown", (event) => {
    bubble.dataset.pointer = event.pointerType;
    report("press", event);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== page.input.touch?.id) return;
    report("move", event);
    const half = bubble.offsetWidth / 2;
    bubble.style.left = `${Math.min(Math.max(event.clientX, half), innerWidth - half)}px`;
    bubble.style.top = `${event.clientY}px`;
  });
  addEventListener("pointerup", (event) => report("lift", event));
  for (const type of ["pointercancel", "blur"]) addEventListener(type, () => page.take({ type: "abandon" }));
  page.addEventListener("change", drawBubble);
  // Even where it may not scroll, a fast swipe starts a fling, and the next tap would only stop that.
  board.element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());

  // Screen readers and voice control may click a tile without pressing it.
  board.element.addEventListener("click", ({ target, detail, timeStamp: at }) => {
    const cell = board.cellOf(target);
    if (cell && !detail && at - touchedAt > CLICK_FOLLOWS_MS) page.take({ type: "click", cell, at });
  });

  // The board is drawn before this script arrives. A tile that was tapped meanwhile has the focus.
  const cell = board.cellOf(document.activeElement);
  if (cell) page.take({ type: "click", cell, at: 0 });
}
