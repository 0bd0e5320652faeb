// Offering a link code, noticing when it is used, and unlinking.

import { announce, find } from "../common/dom.js";
import { request } from "../common/http.js";
import { confirmed, reveal, send } from "./actions.js";

const SECONDS_BETWEEN_CHECKS = 2;

const section = find("#devices");
const offer = find("#link-offer");
const news = find("#link-news");
let devices = 1;
let ticker = 0;

/** @param {number} count */
function showDevices(count) {
  devices = count;
  find("#device-count").textContent = `You have ${count} devices, counting this one.`;
  find("#unlinking").hidden = count === 1;
}

/** @param {string} reason */
function endOffer(reason) {
  clearInterval(ticker);
  if (offer.contains(document.activeElement)) find("#get-link-code").focus();
  offer.hidden = true;
  news.textContent = reason;
  news.hidden = false;
  announce(reason);
}

async function checkForLink() {
  const reply = await request("/api/progress").catch(() => null);
  if (!reply?.ok) return;
  if (reply.body.devices > devices) endOffer("Linked. Both devices now have the same games.");
  showDevices(reply.body.devices);
}

async function offerCode() {
  const made = await send(section, "link-code");
  if (!made) return;
  const expiresAt = Date.now() + 1000 * made.expires_in;
  const tick = () => {
    const left = Math.round((expiresAt - Date.now()) / 1000);
    find("#time-left").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left <= 0) endOffer("That code has run out. Get another when you are ready.");
    if (left <= 0 || left % SECONDS_BETWEEN_CHECKS === 1) checkForLink();
  };
  find("#link-code").textContent = made.code;
  find("img", offer).setAttribute("src", made.qr);
  news.hidden = true;
  clearInterval(ticker);
  ticker = setInterval(tick, 1000);
  tick();
  reveal(offer);
}

/** @param {"this" | "others"} which */
async function unlink(which) {
  if (!(await confirmed(`confirm-unlink-${which}`))) return;
  if (!(await send(section, "unlink", { devices: which }))) return;
  if (which === "this") return location.reload();
  showDevices(1);
  find("#get-link-code").focus();
  endOffer("Unlinked. Only this device is left.");
}

export function setUpLinkedDevices() {
  showDevices(Number(section.dataset.count));
  find("#get-link-code").addEventListener("click", offerCode);
  find("#unlink-this").addEventListener("click", () => unlink("this"));
  find("#unlink-others").addEventListener("click", () => unlink("others"));
}
