// Tiles breaking into crumbs, and their letters flying to a slot.

import { find, make, prefersStillness } from "../common/dom.js";

const CRUMBS_PER_TILE = 9;
const STAGGER_MS = 40;
const FLIGHT_MS = 560;

/** @param {HTMLElement} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, size: width };
}

/**
 * Animate something above the page, then remove it.
 * @param {HTMLElement} piece
 * @param {{x: number, y: number}} at
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
async function launch(piece, at, frames, timing) {
  Object.assign(piece.style, { left: `${at.x}px`, top: `${at.y}px` });
  find(".flying").append(piece);
  await Promise.allSettled([piece.animate(frames, { fill: "both", ...timing }).finished]);
  piece.remove();
}

/** @param {HTMLElement[]} tiles */
export function shatter(tiles) {
  if (prefersStillness()) return;
  tiles.map(centreOf).forEach(({ x, y, size }, place) => {
    for (let i = 0; i < CRUMBS_PER_TILE; i++) {
      const [across, down] = [((i % 3) - 1) * 0.27 * size, (Math.floor(i / 3) - 1) * 0.27 * size];
      const drift = across * 1.6 + (Math.random() - 0.5) * size * 0.9;
      const crumb = make("span", "crumb");
      crumb.style.width = `${size * (0.24 + Math.random() * 0.16)}px`;
      const frames = [
        { transform: "none", easing: "ease-out" },
        {
          transform: `translate(${drift * 0.4}px, ${-size * Math.random() * 0.4}px) scale(0.8)`,
          offset: 0.25,
          easing: "ease-in",
        },
        {
          transform: `translate(${drift}px, ${size * (1.2 + Math.random())}px) rotate(${drift * 6}deg) scale(0)`,
        },
      ];
      launch(crumb, { x: x + across, y: y + down }, frames, {
        duration: 620 + Math.random() * 260,
        delay: place * STAGGER_MS,
      });
    }
  });
}

/**
 * Send a copy of each tile's letter to its place in a slot.
 * @param {HTMLElement[]} tiles
 * @param {HTMLElement[]} places
 */
export async function flyLetters(tiles, places) {
  if (prefersStillness()) return;
  const flights = tiles.map((tile, place) => {
    const [from, to] = [centreOf(tile), centreOf(places[place])];
    const [big, small] = [tile, places[place]].map((element) =>
      Number.parseFloat(getComputedStyle(element).fontSize),
    );
    const letter = make("span", "flying-letter", tile.textContent ?? "");
    letter.style.fontSize = `${big}px`;
    const frames = [
      { transform: "none" },
      { transform: "scale(1.25)", offset: 0.15 },
      { transform: `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${small / big})` },
    ];
    // Every letter lands at the same moment, which is when the slot shows its word.
    const delay = place * STAGGER_MS;
    const duration = FLIGHT_MS + tiles.length * STAGGER_MS - delay;
    return launch(letter, from, frames, { duration, delay, easing: "cubic-bezier(0.5, 0, 0.3, 1)" });
  });
  await Promise.all(flights);
}
