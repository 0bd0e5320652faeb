// The page on which a player gives their name, before the first board of a link that asks for it.

import { find, pageData } from "../common/dom.js";
import { requestUntilAnswered } from "../common/http.js";
import { cookiesAreBlocked } from "../play/cookies.js";
import { offerToStartAfresh } from "../shared-links/start-afresh.js";

const link = pageData("link");
const form = find("#give-name");
const field = /** @type {HTMLInputElement} */ (find("#name"));
const button = /** @type {HTMLButtonElement} */ (find(".primary", form));

/** @param {string} message */
function warn(message) {
  const alert = find("[role=alert]", form);
  alert.textContent = message;
  alert.hidden = false;
}

async function giveName() {
  // Without a cookie, each try would leave the owner a name that belongs to nobody.
  if (!pageData("had-cookies") && (await cookiesAreBlocked()))
    return warn("Cookies are blocked, so your game cannot be kept. Allow them for this site, and reload.");
  const path = `/api/shared/${link.boards[0].code}/name`;
  const reply = await requestUntilAnswered(path, { name: field.value }, (why) =>
    warn(`${why} Still trying.`),
  );
  if (reply.ok) location.reload();
  else warn(reply.body.detail);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  button.disabled = true;
  await giveName();
  button.disabled = false;
});
button.disabled = false;
offerToStartAfresh(link);
