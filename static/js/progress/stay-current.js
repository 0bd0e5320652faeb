// Draws the page again when it is out of date: made for another zone's day, left overnight, or come back to.

import { pageData } from "../common/dom.js";
import { browserZone, request } from "../common/http.js";

/** @type {{today: string, zone: string}} */
const drawn = pageData("drawn-for");

async function checkDate() {
  // The request also tells the server our zone, which it keeps in a cookie for pages.
  const reply = await request("/api/stats").catch(() => null);
  const today = reply?.ok ? reply.body.today : drawn.today;
  // Once for each date, or a browser that refuses the cookie would reload for ever.
  if (today === drawn.today || history.state?.reloadedFor === today) return;
  history.replaceState({ reloadedFor: today }, "");
  location.reload();
}

if (browserZone() !== drawn.zone) checkDate();

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) checkDate();
});

addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
