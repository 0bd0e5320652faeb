// The one rule for all input, with no page involved: a word is sent only when the player has been shown
// exactly that word, and has then plainly confirmed it. In doubt the word is kept, and nothing is sent.
//
// Finger, mouse, keys, buttons and screen readers only report what they did to `step`. Every word that is
// sent passes through `confirm`.

import { afterTap, beside, cellsOf, diagonal, includes, letterAt, same } from "./cells.js";
import {
  cellUnder,
  cutsACorner,
  distance,
  dragTo,
  isCertain,
  nearCentre,
  startDrag,
  wellOutside,
} from "./drag.js";

/** @import {Drag, Point} from "./drag.js" */
/** @import {Cell} from "./types.js" */
/**
 * @typedef {object} Input What the player has entered towards their next word.
 * @property {Cell[]} path The tiles that are picked.
 * @property {Cell[]} missed Tiles that were touched, and are not in the path through no choice of the player's.
 * @property {boolean} asked Whether the player has been asked if they mean the path.
 * @property {Touch} [touch] The finger that is down.
 * @property {Mark} [latest] The last lift, key or click, to know a bounce by.
 *
 * @typedef {{type: string, at: number, cell?: Cell, point?: Point, bounced?: boolean}} Mark
 *
 * @typedef {object} Touch
 * @property {number} id
 * @property {Drag} drag
 * @property {boolean} bounced Whether it came down too soon to be a new tap.
 * @property {boolean} unsure Whether it came down on a locked board, or with another finger.
 *
 * @typedef {{type: "press" | "move" | "lift", id: number, point: Point, at: number, onTile?: boolean}} Finger
 * @typedef {{type: "click" | "space" | "enter" | "check", cell?: Cell, at: number}} Choice
 *   A screen reader's click or a key, on a cell; or the Check button.
 * @typedef {Finger | Choice
 *   | {type: "backspace" | "clear" | "abandon" | "overtaken"}
 *   | {type: "show", path: Cell[]}
 *   | {type: "redraw", afterFall: boolean}} Act
 *   To "abandon" is to lose the finger without a lift. A word is "overtaken" by a move in another tab.
 *   "show" picks for the player, and "redraw" follows a change of rows.
 *
 * @typedef {{rows: string[], locked: boolean, waitForCheck: boolean, fewestLetters: number}} Scene
 * @typedef {"send" | "picked" | "ask" | "short" | "diagonal" | "cancelled"} Effect What the page is to do or say.
 * @typedef {Input & {effect?: Effect}} Next
 */

// The same act again, sooner than anyone can read a word and answer it, is a bounce.
const BOUNCE_MS = 250;
// A bounce near a tile's edge may come down just over it.
const BOUNCE_DISTANCE = 0.2;

/** @type {Input} */
export const NOTHING = { path: [], missed: [], asked: false };

/**
 * The input after one more act, and what the page is to do about it.
 * @param {Input} input
 * @param {Act} act
 * @param {Scene} scene
 * @returns {Next}
 */
export function step({ path, missed, asked, touch, latest }, act, scene) {
  const input = { path, missed, asked, touch, latest };
  switch (act.type) {
    case "press":
      return press(input, act, scene);
    case "move":
      return move(input, act, scene);
    case "lift":
      return {
        ...lift(input, act, scene),
        latest: { ...act, cell: touchedTile(input), bounced: touch?.bounced },
      };
    case "abandon":
      return abandon(input, scene);
    case "backspace":
      if (scene.locked || !path.length) return { ...input, missed: missed.slice(0, -1) };
      return pick({ ...input, touch: undefined }, path.slice(0, -1));
    case "clear":
      return scene.locked || !path.length ? { ...NOTHING, path } : pick(NOTHING, []);
    case "overtaken":
      return { ...NOTHING, missed: [...missed, ...path.slice(-1), ...(touch?.drag.path.slice(-1) ?? [])] };
    case "show":
      return { ...NOTHING, path: act.path, latest };
    case "redraw":
      return redraw(input, act.afterFall, scene);
    default: {
      const next = isBounce(input, act) ? input : choose({ ...input, touch: undefined }, act, scene);
      return { ...next, latest: act };
    }
  }
}

/**
 * The tiles that the page is to show as picked.
 * @param {Input} input
 * @param {Scene} scene
 */
export function shownPath({ path, touch }, { locked }) {
  return touch?.drag.moved && !locked ? touch.drag.path : path;
}

/** @type {(input: Input, now: Mark) => boolean} */
function isBounce({ latest }, { type, at, cell, point }) {
  if (latest?.type !== type || at - latest.at >= BOUNCE_MS) return false;
  if (point && latest.point && distance(point, latest.point) < BOUNCE_DISTANCE) return true;
  return `${cell}` === `${latest.cell}`;
}

/** @type {(input: Input) => Cell | undefined} The tile that the finger counts as being on, wherever it slid. */
function touchedTile({ touch, latest }) {
  if (touch?.drag.moved) return touch.drag.path.at(-1);
  return touch?.bounced ? latest?.cell : touch && cellUnder(touch.drag.from);
}

/** @type {(input: Input, path: Cell[]) => Next} */
const pick = (input, path) => ({ ...input, path, asked: false, effect: "picked" });

/** @type {(next: Next, isDiagonal: boolean) => Next} The same input, with the reason why a tile was not joined. */
const explain = (next, isDiagonal) => (isDiagonal ? { ...next, effect: "diagonal" } : next);

/** @type {(input: Input, cells: Cell[]) => Input} */
const miss = (input, cells) => ({ ...input, missed: [...input.missed, ...cells] });

/**
 * The player says to play the path. If it starts beside a missed tile, it may be only the end of their word,
 * as LAMP is of CLAMP, so they are asked first.
 * @type {(input: Input, scene: Scene) => Next}
 */
function confirm(input, scene) {
  const { path, missed, asked } = input;
  if (path.length < scene.fewestLetters) return path.length ? { ...input, effect: "short" } : input;
  if (!asked && missed.some((cell) => beside(cell, path[0]) && !includes(path, cell)))
    return { ...input, asked: true, effect: "ask" };
  return { ...NOTHING, path, effect: "send" };
}

/**
 * Pick a tile, or go back to it. A word that was asked about, and not confirmed, makes way for a new one.
 * @type {(input: Input, cell: Cell, scene: Scene) => Next}
 */
function add(input, cell, { rows, locked }) {
  if (!letterAt(rows, cell)) return input;
  if (locked) return miss(input, [cell]);
  const last = input.path.at(-1);
  if (same(cell, last)) return input;
  if (input.asked) return pick({ ...input, missed: [] }, [cell]);
  const path = afterTap(input.path, cell);
  if (!last || same(input.path[0], path[0])) return pick(input, path);
  // The word starts again, perhaps only because a tap on the tile in between was taken for a bounce.
  const between = input.latest?.bounced
    ? cellsOf(rows).filter((each) => beside(each, last) && beside(each, cell))
    : [];
  return explain(pick(miss(input, [last, ...between]), path), diagonal(cell, last));
}

/** @type {(input: Input, cell: Cell, scene: Scene) => Next} A plain tap. On the last letter it confirms. */
function tap(input, cell, scene) {
  if (scene.locked || !same(cell, input.path.at(-1))) return add(input, cell, scene);
  if (input.path.length === 1) return pick(input, []);
  return scene.waitForCheck || input.path.length < scene.fewestLetters ? input : confirm(input, scene);
}

/** @type {(input: Input, act: Choice, scene: Scene) => Next} */
function choose(input, { type, cell }, scene) {
  const { path, asked } = input;
  if (!cell) return scene.locked ? input : confirm(input, scene);
  if (scene.locked || type === "click") return tap(input, cell, scene);
  const last = path.at(-1);
  if (type === "space") return same(cell, last) ? pick(input, path.slice(0, -1)) : add(input, cell, scene);
  if (includes(path, cell)) return confirm(input, scene);
  // Enter is on a letter that is not picked. Far from the word, it could mean that word or a new one.
  if (!last || asked || (beside(last, cell) && letterAt(scene.rows, cell))) return add(input, cell, scene);
  return path.length < scene.fewestLetters
    ? add(input, cell, scene)
    : { ...input, asked: true, effect: "ask" };
}

/** @type {(input: Input, act: Finger, scene: Scene) => Next} */
function press(input, { id, point, at, onTile }, scene) {
  // A second finger drops a drag. Two thumbs' taps may overlap, and then both count.
  const next = abandon(input, scene);
  if (!onTile || input.touch?.drag.moved || !letterAt(scene.rows, cellUnder(point))) return next;
  const drag = startDrag(scene.locked ? [] : next.path, point);
  const bounced = isBounce(input, { type: "lift", at, cell: cellUnder(point), point });
  return { ...next, touch: { id, drag, bounced, unsure: scene.locked || !!input.touch } };
}

/** @type {(input: Input, act: Finger, scene: Scene) => Next} */
function move(input, { id, point }, { rows, locked }) {
  const { touch } = input;
  if (touch?.id !== id) return input;
  const drag = dragTo(rows, touch.drag, point);
  return explain(
    { ...input, touch: { ...touch, drag } },
    !locked && cutsACorner(drag) && !cutsACorner(touch.drag),
  );
}

/** @type {(input: Input, scene: Scene) => Next} */
function abandon({ touch, ...input }, scene) {
  if (!touch) return input;
  const { moved, from, path } = touch.drag;
  if (!moved) return touch.bounced ? input : add(input, cellUnder(from), scene);
  if (scene.locked) return miss(input, path);
  return { ...NOTHING, missed: path.slice(-1), effect: "cancelled" };
}

/** @type {(input: Input, act: Finger, scene: Scene) => Next} It adds no letter to a drag, which would go unseen. */
function lift(held, { id, point }, scene) {
  const { touch, ...input } = held;
  if (touch?.id !== id) return held;
  const { drag, bounced, unsure } = touch;
  const { path, from } = drag;
  const start = cellUnder(from);
  const goesOn = !scene.locked && same(start, input.path.at(-1)) && same(path[0], input.path[0]);

  if (!drag.moved) {
    if (bounced) return input;
    if (!unsure && nearCentre(from) && same(cellUnder(point), start)) return tap(input, start, scene);
    // However it slid, a tap picks the tile that it came down on. From the last letter, it may reach the next.
    return goesOn && path.length > input.path.length ? pick(input, path) : add(input, start, scene);
  }
  const fellAway = path.some((cell) => !letterAt(scene.rows, cell));
  if (scene.locked || fellAway) return abandon(held, scene);
  if (path.length < 2) return explain(abandon(held, scene), cutsACorner(drag));
  if (wellOutside(scene.rows, point)) return abandon(held, scene);

  const isWord = path.length >= scene.fewestLetters;
  // A word dragged in one go is whole, unless it starts where two or more picked letters left off.
  const leftOff = input.path.length > 1 && !includes(input.path, start) ? input.path.slice(-1) : [];
  const next = pick(goesOn ? input : isWord ? { ...input, missed: leftOff } : miss(input, input.path), path);
  return isWord && !unsure && !scene.waitForCheck && isCertain(scene.rows, { ...drag, point })
    ? confirm(next, scene)
    : explain(next, cutsACorner(drag));
}

/**
 * The board has been drawn again. Taps that ran from tile to tile during a fall begin the next word. One
 * alone may be a stray, and is only remembered as missed.
 * @type {(input: Input, afterFall: boolean, scene: Scene) => Next}
 */
function redraw(input, afterFall, { rows }) {
  const missed = input.missed.filter((cell) => letterAt(rows, cell));
  const begun = missed.reduce(afterTap, []);
  if (afterFall && begun.length > 1)
    return pick({ ...input, missed: missed.filter((cell) => !includes(begun, cell)) }, begun);
  return { ...input, missed, path: [], asked: false };
}
