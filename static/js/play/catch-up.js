// Keeping the page true to the player's other tabs and devices, and to the date where they are.

import { address, currentPath } from "../common/address.js";
import { announce, find } from "../common/dom.js";
import { request, requestUntilAnswered } from "../common/http.js";
import { siteName } from "../common/site-name.js";
import { whenMaybeStale } from "../common/tabs.js";
import { showToast } from "../common/toast.js";
import { showWaiting } from "./status.js";

/** @import {GamePage} from "./game-page.js" */
/** @import {Game} from "./types.js" */
/**
 * @typedef {object} Calendar As it stood when the page was drawn.
 * @property {string} latest The date of the board that the front page offers.
 * @property {string} today By the zone that the server took the visitor to be in.
 * @property {string} drawn_at By the server's clock, since the browser's may be wrong.
 * @property {number | null} next_board_in Seconds, or null if no board is due.
 */

/**
 * A first page is drawn before the server knows the browser's zone, so it may be for the wrong day.
 * Resolves once the day is known to be right; otherwise the page is drawn again.
 * @param {GamePage} page
 * @param {Calendar} calendar
 */
export async function confirmDate(page, calendar) {
  const [drawnAt, localMidnight] = [new Date(calendar.drawn_at), new Date(`${calendar.today}T00:00`)];
  if (drawnAt.toDateString() !== localMidnight.toDateString()) await reloadIfAnotherDay(page, calendar);
  // Until now the server has kept a day that might be tomorrow out of sight, and out of the title.
  find(".play").classList.remove("may-be-early");
  document.title = `${page.game.theme} · ${siteName()}`;
}

/**
 * @param {GamePage} page
 * @param {Calendar} calendar
 */
async function reloadIfAnotherDay(page, calendar) {
  const { ok, status, body } = await requestUntilAnswered("/api/today", undefined, (reason) =>
    showWaiting(`${reason} The board will open when it can.`),
  );
  if (find(".status").dataset.kind === "waiting") page.say("note", "Back online.");
  // That request has set the zone's cookie. If cookies are blocked, a second try would go no better.
  const latest = ok ? body.date : ""; // where the visitor is, the site's first board may not be out
  if ((!ok && status !== 404) || latest === calendar.latest || history.state?.redrawnFor === latest) return;
  history.replaceState({ redrawnFor: latest }, "");
  location.reload();
  await new Promise(() => {});
}

/**
 * A game as the server now has it. One that was begun stays with its board, even if the day has another.
 * @param {Game} game
 */
async function askFor({ date, board_id, turn }) {
  const onItsDay = await request(`/api/games/${date}`);
  if (!turn || onItsDay.body.board_id === board_id) return onItsDay;
  const former = await request(`/api/games/${date}-${board_id}`);
  return former.ok ? former : onItsDay;
}

/**
 * @param {GamePage} page
 * @param {Calendar} calendar
 */
export function keepUp(page, calendar) {
  const offer = find(".new-day");
  let offered = false;
  find("button", offer).addEventListener("click", () => offer.remove());

  async function refresh() {
    const asked = page.game;
    const today = await request("/api/today");
    // A game that has gone back is asked for again, in case the browser left its cookie off that request.
    const isMine = today.body.board_id === asked.board_id && today.body.turn >= asked.turn;
    const mine = isMine ? today : await askFor(asked);
    if (today.ok && today.body.date > calendar.latest) offerNewDay();
    if (mine.ok) stayOnFormerBoard(mine.body);
    // A move made meanwhile is newer than this reply.
    if (mine.ok && page.game === asked) page.catchUp(mine.body);
  }

  /** @param {Game} game If its board has left the calendar, this page's address leads to another by now. */
  function stayOnFormerBoard({ code }) {
    if (!code || currentPath() === `/play/${code}`) return;
    history.replaceState(null, "", address(`/play/${code}`));
    showToast("This board has left the calendar, and your game is kept.");
  }

  function offerNewDay() {
    if (offered) return;
    offered = true;
    offer.hidden = false;
    announce("A new board is out.");
    // From now on "/" is the new day, and a refresh must keep this one.
    if (currentPath() === "/") history.replaceState(null, "", address(`/play/${page.game.date}`));
  }

  whenMaybeStale(refresh);
  page.addEventListener("change", () => stayOnFormerBoard(page.game));

  // Timers stop while a device sleeps, so this looks at the clock instead of counting.
  const midnight = Date.now() + 1000 * (calendar.next_board_in ?? Number.POSITIVE_INFINITY);
  setInterval(() => Date.now() > midnight && !offered && !document.hidden && refresh(), 20_000);
}
