// Keeping a page true after a game or a pairing elsewhere, after midnight, and in the browser's own time zone.
//
// The page is fetched again, and each part marked `data-live` is replaced if it has changed. A reload would
// lose what is being typed, and a code that is shown only once.

import { currentPath } from "../common/address.js";
import { find, findAll } from "../common/dom.js";
import { request } from "../common/http.js";
import { whenMaybeStale } from "../common/tabs.js";

const LIVE = "[data-live]";
const FOCUSABLE = "a, button, summary";

// Each part as the server sent it, since translation or an opened fold changes the page's own copy.
const served = new Map(findAll(LIVE).map((part) => [part.id, part.outerHTML]));
let newestRequest = 0;

/** @param {string} html */
function livePartsOf(html) {
  const parts = findAll(LIVE, new DOMParser().parseFromString(html, "text/html"));
  return parts.length ? parts : null;
}

/** @param {HTMLElement} part */
function replacePart(part) {
  const old = find(`#${part.id}`);
  const focused = findAll(FOCUSABLE, old).indexOf(/** @type {HTMLElement} */ (document.activeElement));
  served.set(part.id, part.outerHTML);
  old.replaceWith(part);
  findAll(FOCUSABLE, part)[focused]?.focus({ preventScroll: true });
}

export async function refresh() {
  const thisRequest = ++newestRequest;
  const { ok, body: parts } = await request(currentPath() + location.search, undefined, livePartsOf);
  if (!ok || thisRequest !== newestRequest) return;
  for (const part of parts) if (part.outerHTML !== served.get(part.id)) replacePart(part);
}

export function stayCurrent() {
  whenMaybeStale(refresh);
}
