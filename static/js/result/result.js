// The result of a finished game. The server draws it; this fetches it and sets it going.

import { find, findAll } from "../common/dom.js";
import { requestUntilAnswered } from "../common/http.js";
import { dayOrCode } from "../play/moves.js";
import { showWaiting } from "../play/status.js";
import { startReplay } from "./replay.js";
import { listenToShare } from "./share.js";

/** @import {GamePage} from "../play/game-page.js" */

/**
 * @param {GamePage} page
 * @returns {Promise<HTMLElement | null>}
 */
async function fetchResult(page) {
  const { ok, body } = await requestUntilAnswered(
    `/play/${dayOrCode(page.game)}?only=result`,
    undefined,
    (reason) => showWaiting(`${reason} Your game is saved, and the result will follow.`),
    (html) => new DOMParser().parseFromString(html, "text/html").querySelector("body:has(.play, .result)"),
  );
  return ok ? body.querySelector(".result") : null;
}

/** @param {number} minutes */
function waitInWords(minutes) {
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} days ${hours % 24} h`;
  return `${hours ? `${hours} h ` : ""}${minutes % 60} min`;
}

/** @param {HTMLElement} clock */
function countDown(clock) {
  const due = Date.now() + 1000 * Number(clock.dataset.seconds);
  const tick = () => {
    const minutes = Math.ceil((due - Date.now()) / 60_000);
    clock.textContent = waitInWords(minutes);
    clock.hidden = minutes <= 0;
    find(".out-now").hidden = minutes > 0;
  };
  tick();
  setInterval(tick, 5000);
}

function start() {
  listenToShare(find("#share"));
  startReplay(find(".replay"));
  findAll(".countdown").forEach(countDown);
  document.dispatchEvent(new Event("crumble:result"));
}

/** @param {GamePage} page */
export function showResultAtTheEnd(page) {
  if (page.game.finished) return start();
  page.addEventListener("change", async function onChange() {
    if (!page.game.finished) return;
    page.removeEventListener("change", onChange);
    const result = await fetchResult(page);
    if (!result) return location.reload(); // whatever stands in its way, the page itself will say
    find(".play").append(result);
    find(".play").classList.add("finished");
    start();
    find(".result h2").focus({ preventScroll: true });
  });
}
