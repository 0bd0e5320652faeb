// Saying so when the browser blocks cookies. Only the server can tell: `navigator.cookieEnabled` stays true.

import { request } from "../common/http.js";
import { showToast } from "../common/toast.js";

/** @import {Table} from "./table.js" */

async function cookiesWereLeftOff() {
  return (await request("/api/cookies")).body.received === false;
}

/** It asks twice, because any browser may leave them off one request. */
export async function cookiesAreBlocked() {
  return (await cookiesWereLeftOff()) && (await cookiesWereLeftOff());
}

/**
 * @param {Table} table
 * @param {boolean} arrivedWithCookies
 */
export function watchForBlockedCookies(table, arrivedWithCookies) {
  async function check() {
    if (!(await cookiesAreBlocked())) return;
    table.close();
    table.say("refused", "Cookies are blocked, so your game cannot be kept.");
    const offerOfFullSite = document.querySelector(".framed #full-site");
    if (offerOfFullSite) offerOfFullSite.removeAttribute("hidden");
    else showToast("Allow cookies for this site, then", "Reload", () => location.reload());
  }

  let { turn } = table.game;
  table.addEventListener("change", () => {
    if (table.game.turn < turn) check();
    turn = table.game.turn;
  });
  if (!arrivedWithCookies) check();
}
