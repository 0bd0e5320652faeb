// The end of a game: the result and its working, the imagined words, and playing again.

import { find, findAll, make } from "../common/dom.js";
import { goToTable } from "./api.js";
import { askToDecline } from "./leaving.js";
import { describeResult, who } from "./narration.js";

/** @import {Sitting} from "./sitting.js" */
/** @import {Seat, Table} from "./types.js" */

/** @param {Sitting} sitting */
export function addClosing(sitting) {
  const [again, decline] = [find("#again"), find("#decline")];
  const endingButtons = findAll("[data-ending]");

  function draw() {
    const { table, ending } = sitting;
    if (!table.endings) return;
    find(".closing").hidden = find(".count").hidden = false;
    find(".closing h2").textContent = describeResult(table);
    find(".count tbody").replaceChildren(...table.seats.map((_, number) => countRow(table, number)));
    const { rematch } = table;
    again.textContent = !rematch ? "Play again" : rematch.joined ? "Go to rematch" : "Join rematch";
    decline.hidden = !rematch?.kept.length;
    for (const button of endingButtons) {
      button.setAttribute("aria-pressed", String(button.dataset.ending === ending));
    }
    find(".imagined-words").textContent = table.endings[ending].words.map((word) => word.text).join(" ");
  }

  again.addEventListener("click", async () => {
    const problem = await goToTable(`${sitting.url}/again`, { rematch: sitting.table.rematch?.id });
    if (!problem) return;
    sitting.say(problem, "bad");
    sitting.refresh();
  });
  decline.addEventListener("click", () => askToDecline(sitting.table));
  for (const button of endingButtons) {
    button.addEventListener("click", () =>
      sitting.showEnding(button.dataset.ending === "down" ? "down" : "across"),
    );
  }
  sitting.addEventListener("change", draw);
  draw();
}

/**
 * Such as “2 × 3”, for two tiles left at 3 points each.
 * @param {Seat} seat
 */
export function leftoverSum({ tiles, leftover }) {
  return leftover ? `${tiles}\u202f×\u202f${leftover / tiles}` : "0";
}

/**
 * @param {Table} table
 * @param {number} number
 */
function countRow(table, number) {
  const seat = table.seats[number];
  const name = make("th", "", make("bdi", "", who(table, number)));
  name.scope = "row";
  const sums = [String(seat.paid), `+\u00a0${leftoverSum(seat)}`, `=\u00a0${seat.total}`];
  const winner = table.winners.includes(number) ? "winner" : "";
  return make("tr", winner, name, ...sums.map((text) => make("td", "", text)));
}
