// Made-up players who each mean one word, and enter it with slips, straight into the rule for input.
// They know what they meant, and nothing of how the rule works. Distances are in tiles, and times in ms.

import { NOTHING, shownPath, step } from "/static/js/play/input.js";

const ROWS = ["ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZABCD", "EFGHIJ"];
const CELLS = ROWS.flatMap((_, row) => ROWS.map((_, column) => [row, column]));
const equal = (a, b) => `${a}` === `${b}`;
const touching = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
const towards = (a, b, part) => a.map((axis, i) => axis + (b[i] - axis) * part);

class Player {
  input = NOTHING;
  now = 0;
  fingers = 0;
  sent = [];
  faults = [];
  story = [];

  constructor(seed) {
    this.seed = seed;
    this.scene = { rows: ROWS, locked: false, waitForCheck: this.chance(0.15), fewestLetters: 3 };
  }

  between(low, high) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(this.seed ^ (this.seed >>> 15), 0x85ebca6b) >>> 0;
    return low + ((high - low) * mixed) / 2 ** 32;
  }

  chance(odds) {
    return this.between(0, 1) < odds;
  }

  oneOf(choices) {
    return choices[Math.floor(this.between(0, choices.length))];
  }

  near(point, most) {
    const [angle, length] = [this.between(0, 2 * Math.PI), this.between(0, most)];
    return [point[0] + length * Math.sin(angle), point[1] + length * Math.cos(angle)];
  }

  newWord() {
    const word = [this.oneOf(CELLS)];
    for (let left = this.oneOf([3, 4, 5, 6]); left; left--) {
      const next = CELLS.filter((cell) => touching(cell, word.at(-1)) && !word.some((c) => equal(c, cell)));
      if (!next.length) return this.newWord();
      word.push(this.oneOf(next));
    }
    return word;
  }

  get shown() {
    return shownPath(this.input, this.scene);
  }

  act(type, details = {}, after = 0) {
    this.now += after;
    const { shown } = this;
    const { effect, ...input } = step(this.input, { type, at: this.now, ...details }, this.scene);
    this.input = input;
    if (effect !== "send") return;
    if (this.scene.locked) this.faults.push("sent while the board was locked");
    if (!equal(input.path, shown)) this.faults.push("sent a word that was not shown");
    this.sent.push(input.path);
    this.scene.locked = true;
  }

  /** The board comes to rest after a move. */
  settle() {
    this.scene.locked = false;
    this.act("redraw", { afterFall: true });
  }

  stroke(points, after, beforeLift = () => {}) {
    const id = this.fingers++;
    this.act("press", { id, point: points[0], onTile: true }, after);
    for (const point of points.slice(1)) this.act("move", { id, point }, this.between(5, 40));
    beforeLift();
    this.act("lift", { id, point: points.at(-1) }, this.between(20, 90));
    for (this.lifted = points.at(-1); this.chance(0.25); ) {
      this.story.push("bounce");
      this.lifted = this.near(this.lifted, 0.08);
      const bounce = { id: this.fingers++, point: this.lifted, onTile: true };
      this.act("press", bounce, this.between(5, 180));
      this.act("lift", bounce, this.between(5, 60));
    }
  }

  /** Anywhere on the tile but the very spot that the thumb has just left, and perhaps sliding off it. */
  tap(cell) {
    const from = cell.map((axis) => axis + this.between(-0.42, 0.42));
    if (this.lifted && Math.hypot(from[0] - this.lifted[0], from[1] - this.lifted[1]) < 0.25)
      return this.tap(cell);
    const slides = this.chance(0.4);
    if (slides) this.story.push("slide");
    this.stroke([from, slides ? this.near(from, 0.55) : from], this.between(60, 600));
  }

  key(type, cell, after = this.between(60, 500)) {
    this.act(type, { cell }, after);
    while (this.chance(0.2)) this.act(type, { cell }, this.between(5, 180));
  }

  drag(word, end = this.near(word.at(-1), 0.35), beforeLift = undefined) {
    const middle = word.slice(1, -1).map((cell) => this.near(cell, 0.25));
    this.stroke([this.near(word[0], 0.35), ...middle, end], this.between(300, 900), beforeLift);
  }

  /** Each way of picking letters, with the ways in which its user may then play them. */
  ways = {
    thumb: { pick: (cell) => this.tap(cell), confirms: ["check", "second tap"] },
    space: { pick: (cell) => this.key("space", cell), confirms: ["check", "enter"] },
    enter: { pick: (cell) => this.key("enter", cell), confirms: ["enter"] },
    "screen reader": { pick: (cell) => this.key("click", cell), confirms: ["check", "click"] },
  };

  confirm(way, last) {
    let how = this.oneOf(this.ways[way].confirms);
    if (this.scene.waitForCheck && ["second tap", "click"].includes(how)) {
      this.confirmBy(how, last);
      if (this.sent.length) this.faults.push("did not wait for Check");
      how = "check";
    }
    this.confirmBy(how, last);
  }

  confirmBy(how, last) {
    this.story.push(how);
    const reading = this.between(300, 1500);
    if (how === "second tap") this.stroke([this.near(last, 0.35)], reading);
    else this.key(how, how === "check" ? undefined : last, reading);
  }

  /** Nothing may go until the player says so, and then their word must go at once. */
  expectAtOnce(word, confirm) {
    if (this.sent.length) this.faults.push("sent before it was confirmed");
    confirm();
    if (!this.sent.length) this.faults.push("a deliberate word was made to wait");
    this.expectOnly(word);
  }

  expectOnly(word) {
    if (this.sent.some((path) => !equal(path, word))) this.faults.push("sent a word that was not meant");
  }

  duringAFall(act) {
    this.scene.locked = true;
    act();
    this.settle();
    this.now += 300;
  }
}

/** @returns {string} The way that was used. */
function pickAll(player, cells, way = player.oneOf(Object.keys(player.ways))) {
  player.story.push(way);
  for (const cell of cells) player.ways[way].pick(cell);
  return way;
}

function dragAndPlay(player, word) {
  if (!player.scene.waitForCheck) return player.expectAtOnce(word, () => player.drag(word));
  player.drag(word);
  player.expectAtOnce(word, () => player.confirmBy("check"));
}

function pickAndPlay(player, word, from = 0) {
  const way = pickAll(player, word.slice(from));
  player.expectAtOnce(word, () => player.confirm(way, word.at(-1)));
}

/** The player carries on without looking, and then reads the question and enters their word again. */
function carryOnAfterLosing(player, word, lost) {
  const way = pickAll(player, word.slice(lost));
  player.confirm(way, word.at(-1));
  player.expectOnly(word);
  if (player.chance(0.5)) player.act("clear");
  player.now += 1000;
  if (player.shown.length < 3) player.act("clear");
  pickAndPlay(player, word);
}

const STORIES = {
  "picks a word": pickAndPlay,
  "drags a word": dragAndPlay,
  "begins by taps and ends by a drag"(player, word) {
    const tapped = player.oneOf([1, 2, 3].slice(0, word.length - 2));
    pickAll(player, word.slice(0, tapped), "thumb");
    const rest = word.slice(tapped - 1);
    if (player.scene.waitForCheck) player.drag(rest);
    player.expectAtOnce(word, () =>
      player.scene.waitForCheck ? player.confirmBy("check") : player.drag(rest),
    );
  },
  "taps with two thumbs that overlap"(player, word) {
    for (const [id, point] of word.entries()) {
      player.act("press", { id: -1 - id, point, onTile: true }, player.between(40, 150));
      if (id) player.act("lift", { id: -id, point: word[id - 1] }, player.between(5, 40));
    }
    player.act("lift", { id: -word.length, point: word.at(-1) }, 50);
    player.expectAtOnce(word, () => player.confirm("thumb", word.at(-1)));
  },
  "taps a stray tile during a fall, then drags"(player, word) {
    player.duringAFall(() => player.tap(player.oneOf(CELLS)));
    dragAndPlay(player, word);
  },
  "taps a stray tile during a fall, then picks"(player, word) {
    player.duringAFall(() => player.tap(player.oneOf(CELLS.filter((cell) => !touching(cell, word[0])))));
    pickAndPlay(player, word);
  },
  "taps a stray tile beside the word's start during a fall"(player, word) {
    player.duringAFall(() => player.tap(player.oneOf(CELLS.filter((cell) => touching(cell, word[0])))));
    const way = pickAll(player, word);
    player.confirm(way, word.at(-1));
    // It could as well have been the word's first letter, so they may be asked. The word must still be there.
    if (!player.sent.length) player.expectAtOnce(word, () => player.confirm(way, word.at(-1)));
    player.expectOnly(word);
  },
  "begins the word during a fall"(player, word) {
    const early = player.oneOf([2, 3]);
    player.duringAFall(() => pickAll(player, word.slice(0, early), "thumb"));
    pickAndPlay(player, word, early);
  },
  "taps only the first letter during a fall"(player, word) {
    player.duringAFall(() => player.tap(word[0]));
    carryOnAfterLosing(player, word, 1);
  },
  "taps the second letter on the spot that the first tap slid to"(player, word) {
    const edge = towards(word[0], word[1], 0.55);
    player.stroke([towards(word[0], word[1], 0.4), edge], 300);
    player.stroke([towards(word[0], word[1], 0.62)], 200);
    const way = pickAll(player, word.slice(2), "thumb");
    player.confirm(way, word.at(-1));
    player.expectOnly(word);
  },
  "is overtaken by another tab in mid-word"(player, word) {
    const lost = player.oneOf([1, 2, 3]);
    pickAll(player, word.slice(0, lost));
    player.act("overtaken");
    player.act("redraw", { afterFall: false });
    carryOnAfterLosing(player, word, lost);
  },
  "taps the start, and drags on from the next letter"(player, word) {
    pickAll(player, word.slice(0, 2), "thumb");
    player.drag(word.slice(2));
    player.expectOnly(word);
  },
  "lifts just short of the last letter's middle"(player, word) {
    player.drag(word, towards(word.at(-2), word.at(-1), player.between(0.51, 0.7)));
    player.expectOnly(word);
  },
  "aims at the last letter, and hits the edge of the one before"(player, word) {
    pickAll(player, word.slice(0, -1), "thumb");
    player.stroke([towards(word.at(-2), word.at(-1), player.between(0.43, 0.49))], 400);
    player.expectOnly(word);
  },
  "presses Enter on the last letter before picking it"(player, word) {
    pickAll(player, word.slice(0, -1), "space");
    player.key("enter", word.at(-1));
    player.expectAtOnce(word, () => player.confirmBy("enter", word.at(-1)));
  },
  "gives up a drag with a second finger"(player, word) {
    const second = { id: -1, point: player.oneOf(CELLS), onTile: player.chance(0.5) };
    player.drag(word, word.at(-1), () => player.act("press", second));
    player.act("lift", second);
    player.expectOnly([]);
  },
  "mashes everything"(player) {
    for (let acts = 0; acts < 40; acts++) {
      const [cell, word] = [player.oneOf(CELLS), player.newWord()];
      const type = player.oneOf([
        "press",
        "move",
        "move",
        "lift",
        "click",
        "space",
        "enter",
        "backspace",
        "abandon",
      ]);
      const point = player.near(player.shown.at(-1) ?? cell, 1.5);
      player.act(type, { id: player.oneOf([0, 0, 1]), point, cell, onTile: true }, player.between(0, 400));
      if (player.chance(0.1)) player.drag(word);
      if (player.scene.locked && player.chance(0.3)) player.settle();
    }
    if (player.sent.some((path) => path.some((cell, i) => i && !touching(cell, path[i - 1]))))
      player.faults.push("sent a path with a gap");
  },
};

/** For each story: how many of its players had a word sent, and what went wrong for the first few. */
export function playEveryStory(players) {
  const results = Object.entries(STORIES).map(([name, story]) => {
    const result = { sent: 0, faults: [] };
    for (let seed = 1; seed <= players; seed++) {
      const player = new Player(seed);
      story(player, player.newWord());
      if (player.sent.length) result.sent++;
      if (player.faults.length && result.faults.length < 3)
        result.faults.push(`Seed ${seed}: ${player.faults[0]} (${player.story.join(", ")})`);
    }
    return [name, result];
  });
  return Object.fromEntries(results);
}
