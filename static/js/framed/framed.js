// What any page does when it finds itself in the owner's page. Only a site with CRUMBLE_EMBED_IN loads this.

import { offerFullSiteIfBlocked, openUnframedPagesApart } from "./full-site.js";
import { offerToKeepStreak } from "./keep-streak.js";
import { keepFrameFitted, learnOwnersPage } from "./owners-page.js";

if (top !== self) {
  document.documentElement.classList.add("framed");
  learnOwnersPage();
  keepFrameFitted();
  openUnframedPagesApart();
  offerFullSiteIfBlocked();
  offerToKeepStreak();
}
