// Offering a pairing code, noticing when it is used, and unpairing.

import { confirmed } from "../common/confirm.js";
import { announce, find } from "../common/dom.js";
import { forgetUnsent } from "../play/unsent.js";
import { onPress, reveal, send } from "./actions.js";
import { refresh } from "./stay-current.js";

const SECONDS_BETWEEN_CHECKS = 2;

const section = find("#devices");
const offer = find("#pairing-offer");
const news = find("#pairing-news");
let ticker = 0;

const deviceCount = () => Number(find("#unpairing").dataset.count);

/** @param {string} reason */
function endOffer(reason) {
  clearInterval(ticker);
  if (offer.contains(document.activeElement)) find("#get-pairing-code").focus();
  offer.hidden = true;
  news.textContent = reason;
  news.hidden = false;
  announce(reason);
}

/** @param {number} devicesBefore */
async function checkForPairing(devicesBefore) {
  await refresh();
  if (deviceCount() > devicesBefore) endOffer("Linked. Both devices now have the same games.");
}

async function offerCode() {
  // Asking ends the code that is showing, whether or not the reply comes.
  clearInterval(ticker);
  offer.hidden = true;
  const made = await send(section, "link-code");
  if (!made) return;
  const devicesBefore = deviceCount();
  const expiresAt = Date.now() + 1000 * made.expires_in;
  const tick = () => {
    const left = Math.round((expiresAt - Date.now()) / 1000);
    find("#time-left").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left <= 0) endOffer("That code has run out. Get another when you are ready.");
    if (left <= 0 || left % SECONDS_BETWEEN_CHECKS === 1) checkForPairing(devicesBefore);
  };
  find("#pairing-code").textContent = made.code;
  offer.querySelector("img")?.setAttribute("src", made.qr);
  news.hidden = true;
  ticker = setInterval(tick, 1000);
  tick();
  reveal(offer);
}

/** @param {"this" | "others"} which */
async function unpair(which) {
  if (!(await confirmed(`confirm-unpair-${which}`))) return;
  if (!(await send(section, "unlink", { devices: which }))) return;
  if (which === "this") {
    forgetUnsent();
    return location.reload();
  }
  await refresh();
  find("#get-pairing-code").focus();
  endOffer("Unlinked. Only this device is left.");
}

export function setUpPairedDevices() {
  onPress("get-pairing-code", offerCode);
  onPress("unpair-this", () => unpair("this"));
  onPress("unpair-others", () => unpair("others"));
}
