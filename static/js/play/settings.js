// This browser's preferences. All are off until chosen.

import { findAll } from "../common/dom.js";
import { load, save } from "../common/storage.js";

const KEY = "crumble.settings";

/** @type {Record<string, boolean>} */
export const settings = { waitForCheck: false, sound: false, haptics: false };

const boxes = /** @type {HTMLInputElement[]} */ (findAll("#settings input"));

function loadSettings() {
  Object.assign(settings, load(KEY));
  for (const box of boxes) box.checked = settings[box.name];
}

loadSettings();
addEventListener("storage", loadSettings);
for (const box of boxes) {
  box.addEventListener("change", () => {
    settings[box.name] = box.checked;
    save(KEY, settings);
  });
}
