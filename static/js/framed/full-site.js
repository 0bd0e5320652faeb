// The ways out of the frame, for what cannot be done in it.

import { address } from "../common/address.js";
import { find } from "../common/dom.js";
import { request } from "../common/http.js";
import { hideToast, showToast } from "../common/toast.js";
import { cookiesAreBlocked } from "../play/cookies.js";

const NEVER_FRAMED = ["/progress", "/link"].map(address);

export async function offerFullSiteIfBlocked() {
  const offer = find("#full-site");
  find("a", offer).setAttribute("href", location.href);
  if ("hadCookies" in offer.dataset) return;
  await request("/api/progress"); // which sets a cookie, as some pages do not
  if (await cookiesAreBlocked()) offer.hidden = false;
}

/** Pairing and erasure open in a tab of their own. */
export function openUnframedPagesApart() {
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || !NEVER_FRAMED.includes(link.pathname)) return;
    event.preventDefault();
    if (await isUnknownToFullSite()) return offerToTakeGamesAlong();
    if (!open(link.href)) offerTab("That page needs a tab of its own.", link.href);
  });
}

/** The full site cannot see a partitioned cookie, so to it this frame is another device, until they are paired. */
async function isUnknownToFullSite() {
  const [cookies, progress] = await Promise.all([request("/api/cookies"), request("/api/progress")]);
  return cookies.body.partitioned && progress.body.devices < 2;
}

async function offerToTakeGamesAlong() {
  const { ok, body } = await request("/api/progress/link-code", {});
  if (!ok) return showToast(body.detail);
  offerTab("That is done on the full site, which will ask to link the games that you played here.", body.url);
}

/**
 * @param {string} text
 * @param {string} url
 */
function offerTab(text, url) {
  hideToast(text); // an earlier offer may hold a code that has been replaced
  showToast(text, "Open it", () => {
    open(url);
    hideToast(text);
  });
}
