// Saying so when the browser blocks cookies. Only the server can tell: `navigator.cookieEnabled` stays true.

import { request } from "../common/http.js";
import { showToast } from "../common/toast.js";

/** @import {GamePage} from "./game-page.js" */

async function cookiesWereLeftOff() {
  return (await request("/api/cookies")).body.received === false;
}

/** It asks twice, because any browser may leave them off one request. */
export async function cookiesAreBlocked() {
  return (await cookiesWereLeftOff()) && (await cookiesWereLeftOff());
}

/**
 * @param {GamePage} page
 * @param {boolean} arrivedWithCookies
 */
export function watchForBlockedCookies(page, arrivedWithCookies) {
  async function check() {
    if (!(await cookiesAreBlocked())) return;
    page.close();
    page.say("refused", "Cookies are blocked, so your game cannot be kept.");
    const offerOfFullSite = document.querySelector(".framed #full-site");
    if (offerOfFullSite) offerOfFullSite.removeAttribute("hidden");
    else showToast("Allow cookies for this site, then", "Reload", () => location.reload());
  }

  let { turn } = page.game;
  page.addEventListener("change", () => {
    if (page.game.turn < turn) check();
    turn = page.game.turn;
  });
  if (!arrivedWithCookies) check();
}
