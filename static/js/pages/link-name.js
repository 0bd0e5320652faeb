// The page on which a player gives their name, before the first board of a link that asks for it.

import { find, pageData } from "../common/dom.js";
import { cookiesAreBlocked } from "../play/cookies.js";
import { offerToStartAfresh, takeName } from "../shared-links/holder.js";

const link = pageData("link");

// Without a cookie, each try would leave the owner a name that belongs to nobody.
takeName(link, async () =>
  !pageData("had-cookies") && (await cookiesAreBlocked())
    ? "Cookies are blocked, so your game cannot be kept. Allow them for this site, and reload."
    : "",
);
offerToStartAfresh(link);
// In a frame, taking the focus would scroll the page around it.
if (window === top) find("#name").focus();
