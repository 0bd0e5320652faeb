// One browser's place at a table: what the server last said, and the move being put together.

import { announce } from "../common/dom.js";
import { requestUntilAnswered } from "../common/http.js";
import { showToast } from "../common/toast.js";
import { TABLES } from "./api.js";
import {
  describeGoing,
  describeImagined,
  describeOffer,
  describeSeatChange,
  describeTurn,
  describeWait,
  wordsFor,
} from "./narration.js";
import { isAway } from "./seats.js";
import { CENTRE, same, squareName, tileAt } from "./squares.js";

/** @import {Direction, Fault, Square, Table, Word} from "./types.js" */

/**
 * @typedef {object} Draft
 * @property {number | null} tile Its place on the rack.
 * @property {Square | null} square
 * @property {Word[]} words Those of a suggested move.
 * @property {Fault[]} faults
 */

/** @type {Draft} */
const NO_DRAFT = { tile: null, square: null, words: [], faults: [] };

/** Fires `change` whenever there is something new to draw, and `table` when the table itself changed. */
export class Sitting extends EventTarget {
  /** @param {Table} table */
  constructor(table) {
    super();
    this.table = table;
    this.heardAt = Date.now();
    /** Until anyone may hand over the seat to move. Null unless it is a friend's. */
    this.minutesToWait = this.#countMinutes();
    this.url = `${TABLES}/${table.id}`;
    this.draft = NO_DRAFT;
    /** @type {{text: string, tone: string} | null} */
    this.notice = null;
    /** @type {Direction} */
    this.ending = "across";
    this.busy = false;
    this.left = false;
    this.leaving = false;
    addEventListener("leaving", (event) => {
      this.leaving = event instanceof CustomEvent && event.detail;
    });
  }

  get isOwnTurn() {
    return this.table.to_move !== null && this.table.to_move === this.table.rack_seat;
  }

  get canPlace() {
    return this.isOwnTurn && !this.table.must_pass && !this.busy;
  }

  get letter() {
    return this.draft.tile === null ? "" : this.table.rack[this.draft.tile];
  }

  /** What the draft would pay, once it has both a tile and a square. */
  get cost() {
    return this.letter ? this.#open(this.draft.square)?.cost : undefined;
  }

  /** The runs that the judge would want a typed word for, if the draft were played. */
  get runsToExplain() {
    return this.table.words_needed
      .filter(({ letter, square }) => letter === this.letter && same(square, this.draft.square))
      .map(({ run }) => run);
  }

  /** Call this often while waiting for a friend, to keep `minutesToWait` true. */
  tick() {
    const minutes = this.#countMinutes();
    if (minutes === this.minutesToWait) return;
    this.minutesToWait = minutes;
    if (minutes === 0) announce("You can now hand the seat to the computer.");
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number | null} tile */
  pickTile(tile) {
    if (!this.canPlace) return;
    this.#redraft(tile, tile === null ? null : this.table.turn ? this.draft.square : CENTRE);
  }

  /**
   * @param {Square} square
   * @param {number | null} [tile]
   */
  pickSquare(square, tile = this.draft.tile) {
    const imagined = this.table.endings?.[this.ending].letters.find((each) => same(each.square, square));
    if (imagined) return this.say(`${describeImagined(imagined)}.`);
    if (!this.canPlace) return;
    if (this.#open(square)) return this.#redraft(tile, square);
    if (tileAt(this.table.rows, square)) this.say("That square already has a tile.");
    else this.say(this.table.turn ? "A tile must go beside another." : "The first tile goes in the centre.");
  }

  /** @param {Direction} direction */
  showEnding(direction) {
    this.ending = direction;
    this.say("");
    announce(`${direction}: ${this.table.endings?.[direction].words.map((word) => word.text).join(", ")}`);
  }

  /** @param {Record<string, unknown>} typedWords */
  async play(typedWords) {
    if (!this.isOwnTurn || this.busy) return;
    const { turn, must_pass } = this.table;
    if (must_pass) await this.#wait(this.send("/pass", { turn }));
    else if (this.cost === undefined) this.say("Pick a tile and a square first.");
    else
      await this.#wait(
        this.send("/place", { turn, square: this.draft.square, letter: this.letter, ...typedWords }),
      );
  }

  /** Resolves to the suggested words, or to null if there is no suggestion. */
  async suggest() {
    if (!this.canPlace) return null;
    const { turn } = this.table;
    const move = (await this.#wait(this.send(`/suggestion?turn=${turn}`)))?.move;
    if (!move || this.table.turn !== turn || !this.canPlace) return null;
    this.draft = {
      tile: this.table.rack.indexOf(move.letter),
      square: move.square,
      words: move.words,
      faults: [],
    };
    this.say(`Try ${move.letter} here${wordsFor(move)}.`, "info");
    announce(this.#describeDraft());
    return this.draft.words;
  }

  /** On a shared device, fetch the rack of the player to move. */
  showRack() {
    return this.send(`?ready_for=${this.table.turn}`);
  }

  refresh() {
    return this.isOwnTurn ? this.showRack() : this.send("");
  }

  /**
   * Every request here is safe to repeat. Resolves to the body of a successful reply.
   * @param {string} path
   * @param {unknown} [sent]
   */
  async send(path, sent) {
    const { status, ok, body } = await requestUntilAnswered(this.url + path, sent, (reason) => {
      const text = `${reason} Your game is safe. Trying again…`;
      if (this.notice?.text !== text) this.say(text, "warn");
    });
    if (this.notice?.tone === "warn") this.say("");
    if (status === 404) {
      if (!this.left && !this.leaving) location.reload();
      this.left = true;
    } else if (status === 409) this.#adopt(body.table);
    else if (!ok) {
      this.draft = { ...this.draft, faults: body.faults ?? [] };
      this.say(body.detail, "bad");
    } else if (body.rows) this.#adopt(body);
    return ok ? body : null;
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  say(text, tone = "") {
    this.notice = text ? { text, tone } : null;
    if (text) announce(text);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Table} table */
  #adopt(table) {
    const before = this.table;
    const showsRack =
      table.revision === before.revision && before.rack_seat === null && table.rack_seat !== null;
    // A rematch that is finished or cleared out leaves the revision as it was.
    const endsOffer = table.revision === before.revision && before.rematch && !table.rematch;
    if (table.revision <= before.revision && !showsRack && !endsOffer) return;
    this.table = table;
    this.heardAt = Date.now();
    this.minutesToWait = this.#countMinutes();
    for (let turn = before.turn; turn < table.turn; turn++) {
      const { placed } = table.history[turn];
      announce(`${describeTurn(table, turn)} ${placed ? squareName(placed.square) : ""}`);
    }
    const news = table.seats.map((seat, number) => describeSeatChange(before.seats[number], seat));
    if (describeOffer(table) !== describeOffer(before)) news.push(describeOffer(table));
    for (const text of news.filter(Boolean)) {
      this.notice = null;
      announce(text);
    }
    // A notice would go with the next move, which the computer is about to make.
    const goings = table.seats.map((seat, number) => describeGoing(before.seats[number], seat));
    for (const text of goings.filter(Boolean)) showToast(text);
    if (before.rematch && !before.rematch.joined && !table.rematch)
      this.say("The rematch is no longer on offer.", "info");
    if (table.turn !== before.turn || table.rack_seat !== before.rack_seat) {
      this.draft = NO_DRAFT;
      this.notice = null;
      announce(describeWait(table));
      if (this.isOwnTurn) announce(`Your tiles: ${[...table.rack].join(", ")}.`);
    }
    this.dispatchEvent(new Event("table"));
    this.dispatchEvent(new Event("change"));
  }

  #countMinutes() {
    const { seats, to_move, hand_over_in } = this.table;
    if (to_move === null || hand_over_in === null || seats[to_move].yours || isAway(this.table)) return null;
    return Math.max(0, Math.ceil((hand_over_in - (Date.now() - this.heardAt) / 1000) / 60));
  }

  /**
   * @param {number | null} tile
   * @param {Square | null} square
   */
  #redraft(tile, square) {
    this.draft = { ...NO_DRAFT, tile, square };
    this.say("");
    if (this.cost !== undefined) announce(this.#describeDraft());
  }

  #describeDraft() {
    return `${this.letter} on ${squareName(this.draft.square ?? CENTRE)}: ${this.cost ? `costs ${this.cost}` : "free"}.`;
  }

  /** @param {Square | null} square */
  #open(square) {
    return this.table.open_squares.find((each) => same(each.square, square));
  }

  /** @param {Promise<any>} request */
  async #wait(request) {
    this.busy = true;
    const body = await request;
    this.busy = false;
    this.dispatchEvent(new Event("change"));
    return body;
  }
}
