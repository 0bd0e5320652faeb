// Presses that nobody meant: a bounce, the second half of a double tap, and the tap that closes the menu.
// They are dropped before any button hears of them.

const DOUBLE_TAP_MS = 600;
const SAME_SPOT_PX = 20;
// Quicker than anyone presses a key twice on purpose.
const KEY_BOUNCE_MS = 80;

/** @param {() => number} [turn] A button means something else at each turn, even with the same label. */
export function ignoreSlips(turn = () => 0) {
  let last = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0, meaning: "" };
  let enteredAt = Number.NEGATIVE_INFINITY;

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click with no press behind it comes from a keyboard or a screen reader.
    if (!event.detail || !(event.target instanceof Element)) return;
    const now = performance.now();
    const menu = document.querySelector("details.menu[open]");
    if (menu && !menu.contains(event.target)) {
      menu.removeAttribute("open");
      last = { at: now, x: event.x, y: event.y, meaning: "" };
      return drop(event);
    }
    // Picking a tile or a square commits nobody, so it is never made to wait.
    const button = event.target.closest(".button");
    const meaning = button ? `${turn()} ${button.id} ${button.textContent}` : "";
    const repeats =
      now - last.at < DOUBLE_TAP_MS && Math.hypot(event.x - last.x, event.y - last.y) < SAME_SPOT_PX;
    // What was under the finger has changed since it was aimed.
    if (repeats && button && meaning !== last.meaning) {
      last.at = now;
      drop(event);
    } else last = { at: now, x: event.x, y: event.y, meaning };
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isEnter = event.key === "Enter";
    if (isEnter && (event.repeat || performance.now() - enteredAt < KEY_BOUNCE_MS)) drop(event);
    enteredAt = isEnter ? performance.now() : Number.NEGATIVE_INFINITY;
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
