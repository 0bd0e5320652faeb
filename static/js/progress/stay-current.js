// Draws the page again when it is out of date: made for another zone's day, left overnight, or come back to.

import { browserZone, request } from "../common/http.js";

/**
 * @param {{today: string, zone: string}} drawn
 * @returns {Promise<boolean>} Whether the page is here to stay.
 */
export async function stayCurrent(drawn) {
  async function checkDate() {
    // The request also tells the server our zone, which it keeps in a cookie for pages.
    const reply = await request("/api/stats").catch(() => null);
    const today = reply?.ok ? reply.body.today : drawn.today;
    // Once for each date, or a browser that refuses the cookie would reload for ever.
    if (today === drawn.today || history.state?.reloadedFor === today) return true;
    history.replaceState({ reloadedFor: today }, "");
    location.reload();
    return false;
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) checkDate();
  });

  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });

  return browserZone() === drawn.zone || checkDate();
}
