// Starts whichever of the desk's helpers the page has a use for.

import { find, findAll } from "../common/dom.js";
import { copyOnClick } from "./copy.js";
import { acceptDrops } from "./drop.js";
import { suggestDifficulty } from "./make.js";
import { followProgress } from "./progress.js";
import { saveRulings } from "./sheet.js";
import { stepThrough } from "./stepper.js";
import { suggestWords } from "./suggestions.js";

const DOUBLE_CLICK_MS = 2000;

/** @type {Record<string, (element: HTMLElement) => void>} */
const HELPERS = {
  "#drop": acceptDrops,
  "#suggestions": suggestWords,
  "#difficulty[data-first]": suggestDifficulty,
  "#progress": followProgress,
  "#sheet": saveRulings,
  ".stepper": stepThrough,
  time: showInOwnZone,
  "[data-ask]": askFirst,
  "[data-back]": goBackOnClick,
  "[data-copies]": copyOnClick,
  "[data-prints]": (button) => button.addEventListener("click", () => print()),
  "[data-ticks]": tickOnInput,
  "[data-ticks-all]": tickAllOnClick,
};

for (const [selector, start] of Object.entries(HELPERS)) findAll(selector).forEach(start);

// A double click sends a form once.
let sentAt = 0;
document.addEventListener("submit", (event) => {
  if (Date.now() - sentAt < DOUBLE_CLICK_MS) event.preventDefault();
  if (!event.defaultPrevented) sentAt = Date.now();
});

/** @param {HTMLElement} time */
function showInOwnZone(time) {
  /** @type {Intl.DateTimeFormatOptions} */
  const inFull = "short" in time.dataset ? {} : { day: "numeric", month: "short", timeZoneName: "short" };
  const at = new Date(time.getAttribute("datetime") ?? "");
  time.textContent = at.toLocaleString("en-GB", {
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
    ...inFull,
  });
}

/** @param {HTMLElement} form */
function askFirst(form) {
  form.addEventListener("submit", (event) => {
    if (!confirm(form.dataset.ask)) event.preventDefault();
  });
}

/** @param {HTMLElement} field */
function tickOnInput(field) {
  field.addEventListener("input", () => find(field.dataset.ticks ?? "").click());
}

/** @param {HTMLElement} button */
function tickAllOnClick(button) {
  button.addEventListener("click", () => {
    for (const box of findAll("[type=checkbox]:not(:checked)", button.closest("form") ?? document))
      box.click();
  });
}

/** Going back by the history keeps whatever was typed on the page before. @param {HTMLElement} link */
function goBackOnClick(link) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.back();
  });
}
