// Drawing everything at a table but the mover's own corner.

import { find, findAll, make } from "../common/dom.js";
import { withUntranslatedWords } from "../common/untranslated.js";
import { describeResult, describeTurn, describeWait, who } from "./narration.js";
import { lettersOf } from "./squares.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {Picture, Table} from "./types.js" */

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
  message.className = `message ${notice?.tone ?? ""}`;
  message.replaceChildren(
    make("span", "", ...(notice ? [withUntranslatedWords(notice.text)] : messageFor(sitting))),
  );

  find("main").classList.toggle("finished", over);
  find(".closing").hidden = find("#again").hidden = !over;
  find("#suggest").hidden = find("#open-players").hidden = find(".price-key").hidden = over;
  if (over) find(".closing h2").textContent = describeResult(table);
  for (const button of findAll("[data-ending]")) {
    button.setAttribute("aria-pressed", String(button.dataset.ending === sitting.ending));
  }
  const bags = `In the bags: ${table.red_left} red, ${table.white_left} white.`;
  find(".bags").textContent = over ? "" : `Lowest score wins. ${bags}`;
  const words = table.endings?.[sitting.ending].words ?? [];
  find(".imagined-words").textContent = words.map((word) => word.text).join(" ");
  find(".log ol").replaceChildren(
    ...table.history
      .map((turn) => make("li", "", withUntranslatedWords(describeTurn(table, turn))))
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
function messageFor({ table, draft, letter, cost }) {
  if (table.endings)
    return ["Imagined letters on stripes could never have been placed. Pick one to see why."];
  if (cost !== undefined) {
    const price = cost ? `This opens a new line, and costs ${cost}.` : "This square is free.";
    const next =
      table.explain_yourself && table.turn ? "Type your words, then play." : "Play when you’re ready.";
    return [`${price} `, make("strong", "", next)];
  }
  if (draft.square) return [make("strong", "", "Now pick a tile.")];
  const last = table.history.at(-1);
  const wait = letter ? `Pick a square for ${letter}.` : describeWait(table);
  return [
    last ? withUntranslatedWords(`${describeTurn(table, last)} `) : "",
    make("strong", "", withUntranslatedWords(wait)),
  ];
}

/**
 * @param {Table} table
 * @param {number} number
 */
function seatCard(table, number) {
  const seat = table.seats[number];
  const left = `${seat.tiles} tile${seat.tiles === 1 ? "" : "s"}`;
  let detail = seat.free ? "invited" : seat.away ? "away" : (seat.computer ?? left);
  if (seat.total !== null) detail = seat.tiles ? `${left} left` : "all placed";
  const points = seat.total ?? seat.paid;
  const card = make(
    "li",
    table.winners.includes(number) ? "seat winner" : "seat",
    make("bdi", "seat-name", seat.free ? "A friend" : who(table, number)),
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
