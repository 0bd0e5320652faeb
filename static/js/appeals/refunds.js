// Telling a player of their refunds: on arrival, and when a decoy leaves the game that they have open.

import { find, make } from "../common/dom.js";
import { request, requestUntilAnswered } from "../common/http.js";

/** @import {Table} from "../play/table.js" */
/** @typedef {{date: string, number: number, word: string, score: number | null}} Refund */

const MOST_AT_ONCE = 50;

/** @param {Refund} refund */
function lineFor({ date, number, word, score }) {
  const link = make("a", "", `No.\u00a0${number}`);
  link.href = `/play/${date}`;
  const outcome = score === null ? "It no longer counts against you." : `Your score is now ${score}.`;
  return make("li", "", make("strong", "", word), " fits the theme of ", link, `. ${outcome}`);
}

/** @param {() => void} [makeWay] Called if there is something to tell, just before the dialog opens. */
export async function tellOfRefunds(makeWay) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#refunds"));
  const reply = await request("/api/refunds").catch(() => null);
  /** @type {Refund[]} */
  const refunds = reply?.body.refunds?.slice(0, MOST_AT_ONCE) ?? [];
  if (!refunds.length || dialog.open) return;
  find("ul", dialog).replaceChildren(...refunds.map(lineFor));
  makeWay?.();
  dialog.showModal();
  // A tab opened in the background has told nobody yet.
  const seen = () => requestUntilAnswered("/api/refunds/seen", { refunds });
  if (document.hidden) document.addEventListener("visibilitychange", seen, { once: true });
  else seen();
}

/** @param {Table} table */
export function watchForRefunds(table) {
  // A drag under way must not end behind the dialog.
  const look = () => tellOfRefunds(() => table.clear());
  let { decoys } = table.game;

  table.addEventListener("change", () => {
    const refunded = decoys.some((word) => !table.game.decoys.includes(word));
    decoys = table.game.decoys;
    if (refunded) look();
  });
  look();
}
