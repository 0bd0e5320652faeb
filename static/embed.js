// For the owner's page, beside a frame marked `data-crumble`. Snippets that people have pasted name this file.
// It lets the frame grow to fit a long page, tells the game which page a shared result should lead to,
// and opens the board that was shared, or that was open before a reload.
// The game's half is js/framed/owners-page.js.

{
  const allFrames = () =>
    /** @type {HTMLIFrameElement[]} */ (Array.from(document.querySelectorAll("iframe[data-crumble]")));

  /**
   * The page's own query may hold a player's email address or token, so only the owner's words can add one.
   * @param {HTMLIFrameElement} frame
   */
  const shareLinkFor = (frame) => {
    const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
    // An empty link, or a bare fragment, would take the query from the page's address.
    const base = document.baseURI.split(/[?#]/)[0];
    const page = location.origin + location.pathname;
    try {
      return new URL(frame.dataset.shareLink || canonical?.trim() || page, base).href;
    } catch {
      return page;
    }
  };

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @type {Map<HTMLIFrameElement, string>} */
  const boardsToOpen = new Map();

  /**
   * Send a frame to its board, or else tell it what to share. Both must wait until the game has arrived in it:
   * before then the browser may drop the new address, and logs an error for the message.
   * @param {HTMLIFrameElement} frame
   */
  const introduce = (frame) => {
    if (frame.contentDocument?.URL === "about:blank") return;
    const board = boardsToOpen.get(frame);
    boardsToOpen.delete(frame);
    if (board) frame.contentWindow?.location.replace(new URL(`../play/${board}`, script.src));
    else
      frame.contentWindow?.postMessage(
        { crumble: { shareLink: shareLinkFor(frame) } },
        new URL(frame.src).origin,
      );
  };

  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

  /**
   * The board that a frame had open, which is first set if one is given. A page may be allowed no storage.
   * @param {HTMLIFrameElement} frame
   * @param {string} [board]
   */
  const remembered = (frame, board) => {
    const key = `crumble ${location.pathname} ${frame.src}`;
    try {
      if (board !== undefined) sessionStorage.setItem(key, board);
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  };

  /** @param {HTMLIFrameElement} frame */
  const setUp = (frame) => {
    // On a phone held sideways, a frame taller than the screen would part the slots from the board.
    frame.style.maxHeight ||= "100svh";
    const shared = location.hash.match(/^#crumble-(.+)/)?.[1];
    const board = (arrival?.type === "reload" ? remembered(frame) : null) ?? shared;
    if (board && /^[\w-]+$/.test(board)) boardsToOpen.set(frame, board);
    introduce(frame);
  };

  addEventListener("message", ({ source, origin, data }) => {
    const frame = allFrames().find((each) => each.contentWindow === source);
    if (!frame || origin !== new URL(frame.src).origin || !data?.crumble) return;
    const { height, isNewPage, board } = data.crumble;
    // A player who follows a link at the foot of a long page should meet the top of the next.
    if (isNewPage && document.activeElement === frame && frame.getBoundingClientRect().top < 0)
      frame.scrollIntoView();
    frame.style.minHeight = `${Number(height)}px`;
    if (!isNewPage) return;
    remembered(frame, board ?? "");
    introduce(frame);
  });
  allFrames().forEach(setUp);
}
