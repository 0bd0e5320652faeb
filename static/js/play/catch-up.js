// Keeping the page true to the player's other tabs and devices, and to the date where they are.

import { announce, find } from "../common/dom.js";
import { browserZone, request, requestUntilAnswered } from "../common/http.js";

/** @import {Table} from "./table.js" */
/** @typedef {{today: string, zone: string, next_board_in: number}} Calendar As it stood when the page was drawn. */

/**
 * A first page is drawn before the server knows the browser's zone, so it may be for the wrong day.
 * Resolves once the day is known to be right; otherwise the page is drawn again.
 * @param {Table} table
 * @param {Calendar} calendar
 */
export async function confirmDate(table, calendar) {
  if (calendar.zone === browserZone()) return;
  const offline = () => table.say("waiting", "No connection. The board will open as soon as there is.");
  const { body } = await requestUntilAnswered("/api/today", undefined, offline);
  if (find(".status").dataset.kind === "waiting") table.say("note", "Back online.");
  // That request has set the zone's cookie. If cookies are blocked, a second try would go no better.
  if (body.date === calendar.today || history.state?.redrawnFor === body.date) return;
  history.replaceState({ redrawnFor: body.date }, "");
  location.reload();
  await new Promise(() => {});
}

/**
 * @param {Table} table
 * @param {Calendar} calendar
 */
export function keepUp(table, calendar) {
  const offer = find(".new-day");
  let offered = false;
  find("button", offer).addEventListener("click", () => offer.remove());

  async function refresh() {
    if (document.hidden) return;
    const asked = table.game;
    try {
      const today = await request("/api/today");
      const mine =
        today.body.date === table.game.date ? today : await request(`/api/games/${table.game.date}`);
      if (today.ok && today.body.date > calendar.today) offerNewDay();
      // A move made meanwhile is newer than this reply.
      if (mine.ok && table.game === asked) table.catchUp(mine.body);
    } catch {
      // Offline: the next move, or coming back online, catches up.
    }
  }

  function offerNewDay() {
    if (offered) return;
    offered = true;
    offer.hidden = false;
    announce("A new board is out.");
    // From now on "/" is the new day, and a refresh must keep this one.
    history.replaceState(null, "", `/play/${table.game.date}`);
  }

  const tabs = new BroadcastChannel("crumble.moves");
  table.addEventListener("outcome", () => tabs.postMessage(table.game.date));
  tabs.addEventListener("message", ({ data }) => data === table.game.date && refresh());
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);
  addEventListener("online", refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());

  // Timers stop while a device sleeps, so this looks at the clock instead of counting.
  const midnight = Date.now() + 1000 * calendar.next_board_in;
  setInterval(() => Date.now() > midnight && !offered && refresh(), 20_000);
}
