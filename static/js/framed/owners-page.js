// Our half of the talk with the page around the frame. The other half is static/embed.js.

import { currentPath, outsideReferrer } from "../common/address.js";

const root = document.documentElement;

/**
 * Only the sites in CRUMBLE_EMBED_IN can be the parent.
 * @param {{height: number, isNewPage?: boolean, board?: string}} needs
 */
function tell(needs) {
  parent.postMessage({ crumble: needs }, "*");
}

/**
 * Where a shared result should lead. A page that has lost the script still names itself as the referrer, whose
 * query may hold a player's email address or token. Only a link that the owner chose keeps its query.
 */
export function learnOwnersPage() {
  /** @param {string | undefined} page */
  function keep(page) {
    if (!page?.startsWith("http")) return;
    root.dataset.ownersPage = page;
    window.name = page; // which lasts from page to page, even where a frame is allowed no storage
  }

  keep((outsideReferrer() || window.name).split(/[?#]/)[0]);
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || !data?.crumble) return;
    keep(data.crumble.shareLink);
    root.dataset.ownersScript = "";
  });
}

/**
 * A game fits the height that it is given, and a longer page asks for more. It gives none back until it is
 * left or its width changes: a layout that depends on the height could otherwise swing to and fro for ever.
 */
export function keepFrameFitted() {
  let width = innerWidth;

  function fit() {
    if (innerWidth !== width) tell({ height: 0 });
    width = innerWidth;
    if (root.scrollHeight > root.clientHeight) tell({ height: root.scrollHeight + 1 }); // it is rounded
  }

  tell({ height: 0, isNewPage: true, board: currentPath().match(/^\/play\/(.+)/)?.[1] });
  new ResizeObserver(fit).observe(document.body);
  // The owner's page sends its message whenever it has begun to listen, which may be after we first asked.
  for (const event of ["resize", "load", "message", "toggle"]) addEventListener(event, fit, true);
}
