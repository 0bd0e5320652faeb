// Knowing when what a page shows may have changed elsewhere: in another tab, or while it was out of sight.

import { BASE } from "./address.js";

const tabs = new BroadcastChannel(`crumble.moves${BASE}`);

/** Tell the player's other tabs that something of theirs may have changed. Every POST does so. */
export function tellOtherTabs() {
  tabs.postMessage("changed");
}

/** @param {() => void} look Called only while the page is in sight. */
export function whenMaybeStale(look) {
  const lookIfSeen = () => document.hidden || look();
  tabs.addEventListener("message", lookIfSeen);
  document.addEventListener("visibilitychange", lookIfSeen);
  addEventListener("focus", lookIfSeen);
  addEventListener("online", lookIfSeen);
  addEventListener("pageshow", ({ persisted }) => persisted && lookIfSeen());
}
