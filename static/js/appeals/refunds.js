// Telling a player of refunds and of appeals turned down: on arrival, and when a decoy leaves their open game.

import { address } from "../common/address.js";
import { find, make } from "../common/dom.js";
import { request, requestUntilAnswered } from "../common/http.js";
import { withUntranslatedWords } from "../common/untranslated.js";

/** @import {GamePage} from "../play/game-page.js" */
/** @typedef {{date: string | null, number: number | null, code?: string, word: string, score?: number | null, reason?: string}} Ruling */

const MOST_AT_ONCE = 50;

/**
 * @param {Ruling} ruling
 * @param {string} verdict
 * @param {...(Node | string)} rest
 */
function lineFor({ date, number, code, word }, verdict, ...rest) {
  const unnumbered = date ? "a board that has left the calendar" : "a board shared with you";
  const link = make("a", "", number ? `No.\u00a0${number}` : unnumbered);
  link.href = address(date ? `/play/${code ?? date}` : "/shared");
  return make(
    "li",
    "",
    make("strong", "", withUntranslatedWords(word)),
    ` ${verdict} on `,
    link,
    ". ",
    ...rest,
  );
}

/** @param {Ruling} ruling */
const nameOf = ({ date, word }) => ({ date, word });

/** @param {Ruling} refund */
function refundLine(refund) {
  const outcome =
    refund.score === null ? "It does not count against you." : `Your score is now ${refund.score}.`;
  return lineFor(refund, "is no longer a decoy", outcome);
}

/** @param {Ruling} appeal */
function turnedDownLine(appeal) {
  return lineFor(appeal, "stays a decoy", appeal.reason ? make("q", "", appeal.reason) : "");
}

/**
 * @param {string} id
 * @param {HTMLElement[]} lines
 */
function list(id, lines) {
  find(`#${id}`).hidden = !lines.length;
  find(`#${id} ul`).replaceChildren(...lines);
}

/** @param {() => void} [makeWay] Called if there is something to tell, just before the dialog opens. */
export async function tellOfRefunds(makeWay) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#refunds"));
  const { body } = await request("/api/refunds");
  const refunds = body.refunds?.slice(0, MOST_AT_ONCE) ?? [];
  const turned_down = body.turned_down?.slice(0, MOST_AT_ONCE) ?? [];
  if (!(refunds.length || turned_down.length) || dialog.open) return;
  list("refunded", refunds.map(refundLine));
  list("turned-down", turned_down.map(turnedDownLine));
  find("button", dialog).textContent = turned_down.length ? "OK" : "Lovely";
  makeWay?.();
  dialog.showModal();
  // A tab opened in the background has told nobody yet.
  const seen = () =>
    requestUntilAnswered("/api/refunds/seen", {
      refunds: refunds.map(nameOf),
      turned_down: turned_down.map(nameOf),
    });
  if (document.hidden) document.addEventListener("visibilitychange", seen, { once: true });
  else seen();
}

/**
 * @param {GamePage} page
 * @param {boolean} mayHavePlayed Otherwise there is nothing to tell on arrival.
 */
export function watchForRefunds(page, mayHavePlayed) {
  // A drag under way must not end behind the dialog.
  const look = () => tellOfRefunds(() => page.take({ type: "clear" }));
  let { decoys } = page.game;

  page.addEventListener("change", () => {
    const refunded = decoys.some((word) => !page.game.decoys.includes(word));
    decoys = page.game.decoys;
    if (refunded) look();
  });
  if (mayHavePlayed) look();
}
