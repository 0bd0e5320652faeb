// Drawing what everyone at a table sees: the board, the seats, the message and the log.

import { find, make } from "../common/dom.js";
import { withUntranslatedWords } from "../common/untranslated.js";
import { leftoverSum } from "./closing.js";
import { counted, describeOffer, describeTurn, describeWait, who } from "./narration.js";
import { lettersOf } from "./squares.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {Picture, Table} from "./types.js" */

// Any sooner, and the countdown would be on show at every turn.
const COUNTDOWN_MINUTES = 2;

/**
 * @param {Sitting} sitting
 * @param {BoardView} board
 */
export function drawTable(sitting, board) {
  const { table, notice } = sitting;
  const over = table.to_move === null;
  board.draw(pictureOf(sitting));
  find(".seats").replaceChildren(...table.seats.map((_, number) => seatCard(table, number)));

  const message = find(".message");
  message.className = `message ${notice?.tone ?? (describeOffer(table) && "info")}`;
  message.replaceChildren(
    make("span", "", ...(notice ? [withUntranslatedWords(notice.text)] : messageFor(sitting))),
  );

  find(".aids").hidden = find(".price-key").hidden = over;
  const bags = `In the bags: ${table.red_left} red, ${table.white_left} white.`;
  find(".bags").textContent = over ? "" : `Lowest score wins. ${bags}`;
  find(".log ol").replaceChildren(
    ...table.history
      .map((_, turn) => make("li", "", withUntranslatedWords(describeTurn(table, turn))))
      .reverse(),
  );
}

/**
 * @param {Sitting} sitting
 * @returns {Picture}
 */
function pictureOf({ table, draft, letter, isOwnTurn, ending }) {
  const { rows } = table;
  if (table.endings) return { rows, over: true, imagined: table.endings[ending].letters };
  const open = isOwnTurn && !table.must_pass ? table.open_squares : [];
  if (draft.square) {
    const { square, words, faults } = draft;
    return { rows, open, crossing: square, pending: letter, imagined: lettersOf(words), faults };
  }
  const last = table.history.findLast((turn) => turn.placed)?.placed;
  return { rows, open, crossing: last?.square, imagined: lettersOf(last?.words ?? []) };
}

/** @param {Sitting} sitting */
function messageFor({ table, draft, letter, cost, runsToExplain, minutesToWait }) {
  const offer = describeOffer(table);
  if (offer) return [offer];
  if (table.endings)
    return ["Imagined letters on stripes could never have been placed. Pick one to see why."];
  if (cost !== undefined) {
    const price = cost ? `This opens a new line, and costs ${cost}.` : "This square is free.";
    const words = runsToExplain.length > 1 ? "words" : "word";
    const next = runsToExplain.length ? `Type your ${words}, then play.` : "Play when you’re ready.";
    return [`${price} `, make("strong", "", next)];
  }
  if (draft.square) return [make("strong", "", "Now pick a tile.")];
  const wait = letter ? `Pick a square for ${letter}.` : describeWait(table);
  const waitLine = make("strong", "", withUntranslatedWords(wait));
  if (minutesToWait === 0) return [waitLine, " The computer can play the seat until they are here."];
  if (minutesToWait && minutesToWait <= COUNTDOWN_MINUTES && !table.host) {
    return [waitLine, ` In ${counted(minutesToWait, "minute")}, you can hand the seat to the computer.`];
  }
  if (table.turn) return [withUntranslatedWords(`${describeTurn(table, table.turn - 1)} `), waitLine];
  const isOnOffer = table.seats.some((seat) => seat.kept);
  return [isOnOffer ? "The rematch is on offer. " : "", waitLine];
}

/**
 * @param {Table} table
 * @param {number} number
 */
function seatCard(table, number) {
  const seat = table.seats[number];
  let detail = seat.computer ?? counted(seat.tiles, "tile");
  if (seat.open) detail = seat.free ? "invited" : "stand-in";
  if (seat.away) detail = "away";
  if (seat.left || seat.declined) detail = seat.left ? "left" : "declined";
  if (seat.total !== null) detail = `${seat.paid}\u202f+\u202f${leftoverSum(seat)}`;
  const points = seat.total ?? seat.paid;
  const card = make(
    "li",
    table.winners.includes(number) ? "seat winner" : "seat",
    make("bdi", "seat-name", seat.free && !seat.kept ? "A friend" : who(table, number)),
    make("span", "seat-detail", detail),
    make(
      "span",
      "seat-points",
      String(points),
      make("span", "visually-hidden", points === 1 ? " point" : " points"),
    ),
  );
  if (number === table.to_move) card.setAttribute("aria-current", "true");
  return card;
}
