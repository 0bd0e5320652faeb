// The game on the page: its one state, and everything that can be done to it.
//
// Events: "change" after anything; "interrupt" when a drag under way must be dropped;
// "outcome", with an Outcome as its detail, once a move has been judged and acted out.

import { announce, find } from "../common/dom.js";
import { BoardView } from "./board-view.js";
import { afterFall, afterTap, letterAt, same, spell } from "./cells.js";
import { cuePick, cueVerdict } from "./feedback.js";
import { drawMistakes } from "./mistakes-view.js";
import { narrate } from "./narration.js";
import { reveal } from "./reveal.js";
import { drawSlot } from "./slots-view.js";
import { showMessage, showWaiting, showWord } from "./status.js";

/** @import {Cell, Game, Judge} from "./types.js" */

const SLOW_MS = 500;

/** @type {(game: Game) => string} What can change in a day's game. The rest follows from these. */
const stateOf = (game) =>
  JSON.stringify([game.board_id, game.theme, game.voided, game.checksum, game.decoys]);

export class Table extends EventTarget {
  board = new BoardView(find(".play .board"));
  /** @type {Cell[]} */
  path = [];
  #open = false;
  #busy = false;
  #judge;

  /**
   * @param {Game} game
   * @param {Judge} judge
   */
  constructor(game, judge) {
    super();
    this.game = game;
    this.#judge = judge;
    drawMistakes(game);
  }

  /** Whether the player's input is ignored just now. */
  get locked() {
    return !this.#open || this.#busy || this.game.finished;
  }

  /** Start taking the player's input. */
  open() {
    this.#open = true;
    this.#changed();
  }

  /** @param {Cell[]} path */
  pick(path) {
    if (path.length === this.path.length && path.every((cell, i) => same(cell, this.path[i]))) return;
    this.path = path;
    this.board.drawPath(path);
    showWord(spell(this.game.rows, path));
    if (path.length) cuePick(path.length);
    this.#changed();
  }

  /**
   * Pick a tile, or unpick it if it is the last.
   * @param {Cell} cell
   */
  toggle(cell) {
    if (this.locked || !letterAt(this.game.rows, cell)) return;
    this.#pickAloud(same(cell, this.path.at(-1)) ? this.path.slice(0, -1) : afterTap(this.path, cell));
  }

  /** @param {Cell} cell */
  tap(cell) {
    if (this.path.length > 1 && same(cell, this.path.at(-1))) this.check();
    else this.toggle(cell);
  }

  unpick() {
    if (!this.locked) this.#pickAloud(this.path.slice(0, -1));
  }

  clear() {
    if (this.locked) return;
    this.dispatchEvent(new Event("interrupt"));
    this.#pickAloud([]);
  }

  cancel() {
    this.pick([]);
    showMessage("note", "Cancelled. Nothing was checked.");
  }

  askForCheck() {
    showWord(spell(this.game.rows, this.path), "Tap Check to play it");
  }

  check() {
    if (!this.locked && this.path.length) this.play(this.path);
  }

  /**
   * Have a move judged, and show what came of it.
   * @param {Cell[] | null} path Null asks for a hint.
   */
  async play(path) {
    const before = this.game;
    this.dispatchEvent(new Event("interrupt"));
    this.#busy = true;
    this.#changed();

    const move = path ? spell(before.rows, path) : "Your hint";
    const slow = setTimeout(() => showMessage("waiting", `${move} is on its way…`), SLOW_MS);
    const outcome = await this.#judge(before, path, (reason) => {
      clearTimeout(slow);
      showWaiting(`${reason} ${move} will be sent when it can be.`);
    });
    clearTimeout(slow);

    showMessage(outcome.verdict, outcome.message);
    announce(narrate(before, outcome, afterFall(before.rows, path ?? []).drops));
    cueVerdict(outcome.game.finished ? "finished" : outcome.verdict);
    await reveal(this.board, before, path ?? [], outcome);
    this.#busy = false;
    this.#draw(outcome.game);
    this.dispatchEvent(new CustomEvent("outcome", { detail: outcome }));
  }

  /**
   * Take up the game as the server now has it, unless a move is on its way.
   * @param {Game} game
   */
  catchUp(game) {
    if (this.#busy || stateOf(game) === stateOf(this.game)) return;
    this.dispatchEvent(new Event("interrupt"));
    this.say("caught_up", "Caught up with your game.");
    this.#draw(game);
  }

  /**
   * @param {string} kind
   * @param {string} message
   */
  say(kind, message) {
    showMessage(kind, message);
    announce(message);
  }

  /** @param {Cell[]} path */
  #pickAloud(path) {
    this.pick(path);
    announce([...spell(this.game.rows, path)].join(" ") || "Nothing picked");
  }

  /** @param {Game} game */
  #draw(game) {
    // Only the server draws a heading, a set of slots or a result.
    const { board_id, theme, finished } = this.game;
    if (game.board_id !== board_id || game.theme !== theme || finished) return location.reload();
    this.game = game;
    this.path = [];
    this.board.draw(game.rows, game.hint);
    this.board.drawPath([]);
    for (const [index, slot] of game.slots.entries()) drawSlot(index, slot);
    drawMistakes(game);
    this.#changed();
  }

  #changed() {
    this.board.element.setAttribute("aria-busy", String(this.#busy || !this.#open));
    this.dispatchEvent(new Event("change"));
  }
}
