// The mover's corner: the rack, the typed words, and the buttons that go with them.

import { find, findAll, make } from "../common/dom.js";
import { describeWordsNeeded } from "./narration.js";
import { isAway } from "./seats.js";
import { same } from "./squares.js";

/** @import {Sitting} from "./sitting.js" */

const RACK_SIZE = 4;
// The next player's button appears where Play was, and a double tap must not show their tiles.
const DOUBLE_TAP_MS = 600;

export class HandView {
  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.sitting = sitting;
    this.form = /** @type {HTMLFormElement} */ (find("#hand"));
    this.inputs = /** @type {HTMLInputElement[]} */ (findAll("input", this.form));
    this.tiles = Array.from({ length: RACK_SIZE }, () => make("button", "biscuit"));
    for (const tile of this.tiles) tile.type = "button";
    find(".rack").append(...this.tiles);
    /** What the words in the boxes were typed for. */
    this.typedFor = { turn: sitting.table.turn, square: sitting.draft.square };

    this.handedOverAt = Number.NEGATIVE_INFINITY;

    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      sitting.play(Object.fromEntries(new FormData(this.form)));
    });
    find("#ready").addEventListener("click", async () => {
      if (performance.now() - this.handedOverAt < DOUBLE_TAP_MS) return;
      await sitting.showRack();
      this.tiles[0].focus();
    });
    find("#suggest").addEventListener("click", async () => {
      const words = await sitting.suggest();
      if (!words) return;
      for (const input of this.inputs) {
        input.value = words.flatMap((word) => (word.direction === input.name ? word.text : [])).join(" ");
      }
    });
  }

  /** Play the draft, or first ask for a word that it needs. */
  confirm() {
    const needed = this.inputs.find((input) => !input.value && this.#runsFor(input).length);
    if (needed) needed.focus();
    else this.form.requestSubmit();
  }

  draw() {
    const { table, draft, cost, canPlace, isOwnTurn } = this.sitting;
    const mover = table.to_move === null ? null : table.seats[table.to_move];
    const handingOver = Boolean(mover?.yours && !mover.computer && !isOwnTurn);
    const [play, ready] = [find("#play"), find("#ready")];
    const hadFocus = this.form.contains(document.activeElement);
    if (handingOver && this.typedFor.turn !== table.turn) this.handedOverAt = performance.now();
    this.form.hidden = !mover || isAway(table);
    find(".rack").hidden = play.hidden = handingOver;
    for (const boxes of findAll(".own-words")) boxes.hidden = handingOver || table.must_pass;
    ready.hidden = !handingOver;
    ready.replaceChildren("Show ", make("span", "", make("bdi", "", mover?.name ?? ""), "’s"), " tiles");
    if (handingOver && hadFocus) ready.focus({ preventScroll: true });

    this.tiles.forEach((tile, place) => {
      tile.textContent = table.rack[place] ?? "";
      tile.hidden = place >= table.rack.length;
      tile.classList.toggle("picked", place === draft.tile);
      tile.setAttribute("aria-pressed", String(place === draft.tile));
      tile.setAttribute("aria-disabled", String(!canPlace));
    });

    const swaps = table.red_left + table.white_left > 0;
    if (table.must_pass) play.textContent = swaps ? "Pass and swap" : "Pass";
    else play.textContent = cost === undefined ? "Play" : cost ? `Play, pay ${cost}` : "Play free";
    play.setAttribute("aria-disabled", String(!table.must_pass && cost === undefined));
    find("#suggest").setAttribute("aria-disabled", String(!isOwnTurn || table.must_pass));
    this.#drawInputs();
  }

  #drawInputs() {
    const { table, draft, cost, isOwnTurn } = this.sitting;
    const { turn, square } = this.typedFor;
    if (turn !== table.turn || (square && draft.square && !same(square, draft.square))) this.form.reset();
    this.typedFor = { turn: table.turn, square: draft.square ?? square };
    for (const input of this.inputs) {
      input.placeholder = cost === undefined ? "" : describeWordsNeeded(this.#runsFor(input));
      if (!isOwnTurn && input === document.activeElement) find("#play").focus({ preventScroll: true });
      input.disabled = !isOwnTurn;
      input.setAttribute(
        "aria-invalid",
        String(draft.faults.some((fault) => fault.direction === input.name)),
      );
    }
  }

  /** @param {HTMLInputElement} input */
  #runsFor(input) {
    return this.sitting.runsToExplain.filter((run) => run.direction === input.name);
  }
}
