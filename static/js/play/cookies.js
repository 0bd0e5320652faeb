// Saying so when the browser blocks cookies. `navigator.cookieEnabled` is no help, since it stays true.

import { request } from "../common/http.js";
import { showToast } from "../common/toast.js";

/** @import {GamePage} from "./game-page.js" */

/** A yes spares a first visit a request. A no proves nothing, since a frame may keep only partitioned ones. */
function keepsTrialCookie() {
  const set = (/** @type {number} */ seconds) => {
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store
    document.cookie = `crumble_trial=1; SameSite=Lax; Max-Age=${seconds}`;
    return document.cookie.includes("crumble_trial=");
  };
  try {
    return set(5) && !set(0);
  } catch {
    return false; // a sandboxed frame may not even look
  }
}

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
  if (!arrivedWithCookies && !keepsTrialCookie()) check();
}
