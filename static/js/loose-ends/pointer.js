// Placing by tap or by drag. Neither plays the tile: that takes the Play button.

import { find, findAll, make } from "../common/dom.js";
import { same } from "./squares.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Sitting} from "./sitting.js" */

const DRAG_AFTER_PX = 8;

/**
 * @param {Sitting} sitting
 * @param {BoardView} board
 */
export function listenToPointer(sitting, board) {
  const rack = find(".rack");
  const carried = make("span", "biscuit picked carried");
  /** @type {{tile: number, start: PointerEvent} | null} */
  let held = null;
  let dragged = false;

  /** @param {Event} event */
  function rackPlace({ target }) {
    const place = findAll("button", rack).findIndex(
      (tile) => target instanceof Node && tile.contains(target),
    );
    return place < 0 ? null : place;
  }

  function release() {
    held = null;
    carried.remove();
    aimAt(null);
  }

  /** @param {PointerEvent | null} point */
  function aimAt(point) {
    board.grid.querySelector(".aimed")?.classList.remove("aimed");
    const square = point && board.squareUnder(point);
    if (square) board.cell(square).classList.add("aimed");
  }

  addEventListener("pointerdown", (event) => {
    release();
    dragged = false;
    const onDraft = same(board.squareOf(event.target), sitting.draft.square);
    const tile = onDraft ? sitting.draft.tile : rackPlace(event);
    if (tile !== null && event.isPrimary && event.button === 0 && sitting.canPlace)
      held = { tile, start: event };
  });

  addEventListener("pointermove", (event) => {
    if (!held) return;
    dragged ||= Math.hypot(event.x - held.start.x, event.y - held.start.y) > DRAG_AFTER_PX;
    if (!dragged) return;
    carried.textContent = sitting.table.rack[held.tile];
    carried.dataset.pointer = event.pointerType;
    Object.assign(carried.style, { left: `${event.x}px`, top: `${event.y}px` });
    if (!carried.isConnected) document.body.append(carried);
    aimAt(event);
  });

  addEventListener("pointerup", (event) => {
    if (held && dragged) {
      const square = board.squareUnder(event);
      if (square) sitting.pickSquare(square, held.tile);
      // A tap that slid a little is still a tap.
      else sitting.pickTile(rackPlace(event) === held.tile && isOver(rack, event) ? held.tile : null);
    }
    release();
  });
  addEventListener("pointercancel", release);

  // A click with no press behind it comes from a keyboard or a screen reader.
  const endsDrag = (/** @type {MouseEvent} */ event) => dragged && event.detail > 0;

  rack.addEventListener("click", (event) => {
    const tile = rackPlace(event);
    if (tile !== null && !endsDrag(event)) sitting.pickTile(tile === sitting.draft.tile ? null : tile);
  });

  board.grid.addEventListener("click", (event) => {
    const square = board.squareOf(event.target);
    if (square && !endsDrag(event)) sitting.pickSquare(square);
  });
}

/**
 * @param {HTMLElement} element
 * @param {PointerEvent} point
 */
function isOver(element, { x, y }) {
  return element.contains(document.elementFromPoint(x, y));
}
