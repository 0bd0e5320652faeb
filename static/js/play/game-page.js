// The game on the page: its one state, and everything that can be done to it.
//
// Events: "change" after anything; "interrupt" when a drag under way must be dropped;
// "outcome", with an Outcome as its detail, once a move has been judged and acted out.

import { announce, find } from "../common/dom.js";
import { BoardView } from "./board-view.js";
import { afterFall, afterTap, letterAt, same, spell } from "./cells.js";
import { cuePick, cueVerdict } from "./feedback.js";
import { drawMistakes } from "./mistakes-view.js";
import { nameOf, pathOf, sameFrame, sameGame } from "./moves.js";
import { narrate } from "./narration.js";
import { reveal } from "./reveal.js";
import { drawSlot } from "./slots-view.js";
import { showMessage, showWaiting, showWord } from "./status.js";

/** @import {Cell, Game, Judge, Move} from "./types.js" */

const SLOW_MS = 500;

export class GamePage extends EventTarget {
  board = new BoardView(find(".play .board"));
  /** @type {Cell[]} */
  path = [];
  /** @type {Cell[]} Taps made during a move. They are picked once its tiles have fallen. */
  #earlyTaps = [];
  /**
   * Where the player began their word, if any of its taps may have been lost. A path from another tile is then
   * not judged, since it may be the end of that word alone, as LANCE is of BALANCE.
   * @type {Cell | undefined}
   */
  #meantStart;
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

  /** Whether nothing can be picked or played just now. */
  get locked() {
    return !this.#open || this.#busy || this.game.finished;
  }

  /** Start taking the player's input. */
  open() {
    this.#open = true;
    this.#changed();
  }

  close() {
    this.#open = false;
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
    if (this.locked) {
      this.loseTap(cell);
      if (this.#open) this.#earlyTaps.push(cell);
    } else if (letterAt(this.game.rows, cell)) {
      // A player who thinks that their first tap was lost taps that tile again, and means to pick it.
      const unpicks = same(cell, this.path.at(-1)) && !same(cell, this.#meantStart);
      this.#pickAloud(unpicks ? this.path.slice(0, -1) : afterTap(this.path, cell));
    }
  }

  /** @param {Cell} cell */
  tap(cell) {
    if (!this.locked && this.path.length > 1 && same(cell, this.path.at(-1))) this.check();
    else this.toggle(cell);
  }

  /** @param {Cell} cell A tile that the player tapped, but that has not been picked. */
  loseTap(cell) {
    // During a move the path is that move's, and the tap begins the next word.
    this.#meantStart ??= this.#busy ? cell : (this.path[0] ?? cell);
  }

  /**
   * Take the path of a finished drag.
   * @param {{path: Cell[], start: Cell}} drag
   * @param {boolean} plays Otherwise it waits for Check.
   */
  endDrag({ path, start }, plays) {
    if (same(path[0], start)) this.#meantStart = undefined; // the whole word was traced in one go
    this.pick(path);
    if (plays) this.check();
    else showWord(spell(this.game.rows, path), "Tap Check to play it");
  }

  unpick() {
    if (this.locked) this.#earlyTaps.pop();
    else if (this.path.length < 2) this.clear();
    else this.#pickAloud(this.path.slice(0, -1));
  }

  clear() {
    this.#startAfresh();
    if (!this.locked) this.#pickAloud([]);
  }

  cancel(message = "Cancelled. Nothing was checked.") {
    this.#startAfresh();
    this.pick([]);
    this.say("note", message);
  }

  check() {
    if (this.locked || !this.path.length) return;
    if (!this.#meantStart || same(this.path[0], this.#meantStart)) this.play(this.path);
    else this.cancel("A tap was missed, so nothing was checked. Trace your word again.");
  }

  /**
   * Have a move judged, and show what came of it.
   * @param {Move} move
   */
  async play(move) {
    const before = this.game;
    this.#startAfresh();
    this.#busy = true;
    this.#changed();

    const name = nameOf(before, move);
    const slow = setTimeout(() => showMessage("waiting", `${name} is on its way…`), SLOW_MS);
    const outcome = await this.#judge(before, move, (reason) => {
      clearTimeout(slow);
      showWaiting(`${reason} ${name} will be sent when it can be.`);
    });
    clearTimeout(slow);

    const path = pathOf(move) ?? [];
    showMessage(outcome.verdict, outcome.message);
    announce(narrate(before, outcome, afterFall(before.rows, path).drops));
    cueVerdict(outcome.game.finished ? "finished" : outcome.verdict);
    await reveal(this.board, before, path, outcome);
    this.#busy = false;
    this.#draw(outcome.game);
    this.dispatchEvent(new CustomEvent("outcome", { detail: outcome }));

    // Any other verdict has yet to be read, and picking would put the letters in its place.
    const taps = this.#earlyTaps.splice(0).filter((cell) => letterAt(this.game.rows, cell));
    if (outcome.verdict === "cleared" && taps.length) this.#pickAloud(taps.reduce(afterTap, []));
  }

  /**
   * Take up the game as the server now has it, unless a move is on its way.
   * @param {Game} game
   */
  catchUp(game) {
    if (this.#busy || sameGame(game, this.game)) return;
    this.dispatchEvent(new Event("interrupt"));
    if (this.path.length) this.loseTap(this.path[0]);
    // A player who has been in another tab has yet to read that their move here was not played.
    if (find(".status").dataset.kind !== "not_played") this.say("caught_up", "Caught up with your game.");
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

  #startAfresh() {
    this.dispatchEvent(new Event("interrupt"));
    this.#earlyTaps = [];
    this.#meantStart = undefined;
  }

  /** @param {Cell[]} path */
  #pickAloud(path) {
    this.pick(path);
    announce([...spell(this.game.rows, path)].join(" ") || "Nothing picked");
  }

  /** @param {Game} game */
  #draw(game) {
    // Only the server draws a heading, a set of slots or a result.
    if (!sameFrame(game, this.game) || this.game.finished) return location.reload();
    this.game = game;
    this.path = [];
    this.board.draw(game.rows, game.hint);
    this.board.drawPath([]);
    for (const index of game.slots.keys()) drawSlot(game, index);
    drawMistakes(game);
    this.#changed();
  }

  #changed() {
    this.board.element.setAttribute("aria-busy", String(this.#busy || !this.#open));
    this.dispatchEvent(new Event("change"));
  }
}
