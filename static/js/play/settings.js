// This browser's preferences. All are off until chosen.

import { findAll } from "../common/dom.js";

const KEY = "crumble.settings";

/** @type {Record<string, boolean>} */
export const settings = { waitForCheck: false, sound: false, haptics: false };

const boxes = /** @type {HTMLInputElement[]} */ (findAll("#settings input"));

function load() {
  try {
    Object.assign(settings, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // Storage is blocked, so choices last as long as the page.
  }
  for (const box of boxes) box.checked = settings[box.name];
}

load();
addEventListener("storage", load);
for (const box of boxes) {
  box.addEventListener("change", () => {
    settings[box.name] = box.checked;
    try {
      localStorage.setItem(KEY, JSON.stringify(settings));
    } catch {
      // As above.
    }
  });
}
