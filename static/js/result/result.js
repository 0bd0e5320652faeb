// The result of a finished game. The server draws it; this fetches it and sets it going.

import { find, pause } from "../common/dom.js";
import { browserZone, TIMEOUT_MS } from "../common/http.js";
import { startReplay } from "./replay.js";
import { listenToShare } from "./share.js";

/** @import {Table} from "../play/table.js" */

/**
 * @param {Table} table
 * @returns {Promise<HTMLElement>}
 */
async function fetchResult(table) {
  const options = { headers: { "Time-Zone": browserZone() }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const page = await fetch(`/play/${table.game.date}`, options)
    .then((response) => response.text())
    .catch(() => "");
  const result = new DOMParser().parseFromString(page, "text/html").querySelector(".result");
  if (result) return /** @type {HTMLElement} */ (result);
  if (find(".status").dataset.kind !== "waiting")
    table.say("waiting", "Cleared and saved. Your result is waiting for a connection.");
  await pause(3000);
  return fetchResult(table);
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
    find(".play").append(await fetchResult(table));
    find(".play").classList.add("finished");
    start();
    find(".result h2").focus({ preventScroll: true });
  });
}
