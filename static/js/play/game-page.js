// The game on the page: its one state, and everything that can be done to it.
//
// Events: "change" after anything; "outcome", with an Outcome as its detail, once a move has been judged
// and acted out.

import { announce, find } from "../common/dom.js";
import { BoardView } from "./board-view.js";
import { afterFall, spell } from "./cells.js";
import { cellUnder } from "./drag.js";
import { cuePick, cueVerdict } from "./feedback.js";
import { NOTHING, shownPath, step } from "./input.js";
import { drawMistakes } from "./mistakes-view.js";
import { nameOf, pathOf, sameFrame, sameGame } from "./moves.js";
import { narrate } from "./narration.js";
import { reveal } from "./reveal.js";
import { settings } from "./settings.js";
import { drawSlot } from "./slots-view.js";
import { showMessage, showWaiting, showWord } from "./status.js";
import { costTip, NO_DIAGONALS, nextStep, withTipOnFalling } from "./tips.js";

/** @import {Act} from "./input.js" */
/** @import {Cell, Game, Judge, Move} from "./types.js" */

const SLOW_MS = 500;
// A tap that slides a long way picks two letters, so two are a word only on a board with an answer so short.
const FEWEST_LETTERS = 3;
/** @type {Record<string, string>} */
const NOTES = { short: "Too short so far", ask: "The whole word? Check again to play it" };

export class GamePage extends EventTarget {
  board = new BoardView(find(".play .board"));
  /** @type {Cell[]} The tiles that are shown as picked. */
  path = [];
  input = NOTHING;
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

  /**
   * Put something that happened to the rule for input, and show or send what it says.
   * @param {Act} act
   */
  take(act) {
    const { rows, slots } = this.game;
    const fewestLetters = Math.min(FEWEST_LETTERS, ...slots.map((slot) => slot.length));
    const scene = { rows, locked: this.locked, waitForCheck: settings.waitForCheck, fewestLetters };
    const { effect, ...input } = step(this.input, act, scene);
    const path = shownPath(input, scene);
    const word = spell(scene.rows, path);
    const drag = scene.locked ? undefined : input.touch?.drag;
    this.input = input;
    this.board.press(drag && !drag.moved ? cellUnder(drag.from) : undefined);

    if (`${path}` !== `${this.path}`) {
      this.path = path;
      this.board.drawPath(path);
      if (path.length) {
        showWord(word, drag?.moved ? nextStep(this.game, word, act, false) : "");
        cuePick(path.length);
      }
      this.#changed();
    }
    if (effect === "send") this.play(path);
    else if (effect === "cancelled") this.say("note", "Cancelled. Nothing was checked.");
    else if (effect === "diagonal" && !word) this.say(effect, `${NO_DIAGONALS}.`);
    else if (effect) {
      const note = NOTES[effect] ?? nextStep(this.game, word, act, effect === "diagonal");
      showWord(word, note);
      // Heard after every letter, the usual note would be a nuisance.
      const isNews = effect !== "picked" || (word.length > FEWEST_LETTERS && costTip(this.game));
      announce(`${[...word].join(" ") || "Nothing picked"}. ${isNews ? note : ""}`);
    }
  }

  /**
   * Have a move judged, and show what came of it.
   * @param {Move} move
   */
  async play(move) {
    const before = this.game;
    this.take({ type: "show", path: pathOf(move) ?? this.path });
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
    const { drops } = afterFall(before.rows, path);
    showMessage(outcome.verdict, withTipOnFalling(outcome, drops.length > 0), outcome.word);
    announce(narrate(before, outcome, drops));
    cueVerdict(outcome.game.finished ? "finished" : outcome.verdict);
    await reveal(this.board, before, path, outcome);
    this.#busy = false;
    // Any other verdict has yet to be read, and picking would put letters in its place.
    this.#draw(outcome.game, outcome.verdict === "cleared");
    this.dispatchEvent(new CustomEvent("outcome", { detail: outcome }));
  }

  /**
   * Take up the game as the server now has it, unless a move is on its way.
   * @param {Game} game
   */
  catchUp(game) {
    if (this.#busy || sameGame(game, this.game)) return;
    this.take({ type: "overtaken" });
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

  /** @param {Game} game */
  #draw(game, fell = false) {
    // Only the server draws a heading, a set of slots or a result.
    if (!sameFrame(game, this.game) || this.game.finished) return location.reload();
    this.game = game;
    this.path = [];
    this.board.draw(game.rows, game.hint);
    this.take({ type: "redraw", afterFall: fell });
    for (const index of game.slots.keys()) drawSlot(game, index);
    drawMistakes(game);
    this.#changed();
  }

  #changed() {
    this.board.element.setAttribute("aria-busy", String(this.#busy || !this.#open));
    this.dispatchEvent(new Event("change"));
  }
}
