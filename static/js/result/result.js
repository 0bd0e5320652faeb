// The result of a finished game. The server draws it; this fetches it and sets it going.

import { find, pause } from "../shared/dom.js";
import { browserZone } from "../shared/http.js";
import { startReplay } from "./replay.js";
import { listenToShare } from "./share.js";

/** @import {Table} from "../play/table.js" */

/**
 * @param {string} date
 * @returns {Promise<HTMLElement>}
 */
async function fetchResult(date) {
  const page = await fetch(`/play/${date}`, { headers: { "Time-Zone": browserZone() } })
    .then((response) => response.text())
    .catch(() => "");
  const result = new DOMParser().parseFromString(page, "text/html").querySelector(".result");
  return /** @type {HTMLElement | null} */ (result) ?? pause(3000).then(() => fetchResult(date));
}

/** @param {HTMLElement} clock */
function countDown(clock) {
  const due = Date.now() + 1000 * Number(clock.dataset.seconds);
  const tick = () => {
    const minutes = Math.ceil((due - Date.now()) / 60_000);
    const hours = Math.floor(minutes / 60);
    clock.textContent = minutes > 0 ? `${hours ? `${hours} h ` : ""}${minutes % 60} min` : "Out now";
  };
  tick();
  setInterval(tick, 5000);
}

function start() {
  listenToShare(find("#share"));
  startReplay(find(".replay"));
  countDown(find(".countdown"));
  document.dispatchEvent(new Event("crumble:result"));
}

/** @param {Table} table */
export function showResultAtTheEnd(table) {
  if (table.game.finished) return start();
  table.addEventListener("change", async function onChange() {
    if (!table.game.finished) return;
    table.removeEventListener("change", onChange);
    find(".play").append(await fetchResult(table.game.date));
    find(".play").classList.add("finished");
    start();
    find(".result h2").focus({ preventScroll: true });
  });
}
