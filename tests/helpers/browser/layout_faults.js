// What a reader would find wrong with the layout of the page, or of the dialog that is open, as sentences.
() => {
  const SLACK_PX = 2;
  // Only a longer word than this has an excuse for being broken across lines.
  const SHORT_WORD = /(?<![\w/.:-])[a-z]{2,8}(?![\w/:-])/gi;

  const root =
    document.querySelector("dialog[open]") ?? document.querySelector(".menu[open] ul") ?? document.body;
  const faults = new Set();
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  function boxesOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    // A font's box is taller than its letters, and neighbouring lines share the spare room.
    return [...range.getClientRects()]
      .filter((box) => box.width && box.height)
      .map((box) => new DOMRect(box.x, box.y + box.height / 4, box.width, box.height / 2));
  }

  /** Each line of text and each control, with its place on the page. */
  const pieces = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || !isShown(element)) continue;
    const name = `“${text.data.trim().slice(0, 20)}” in ${nameOf(element)}`;
    pieces.push(...boxesOf(text).map((box) => ({ element, name, box, holders: lineage(element) })));
    for (const { 0: word, index } of text.data.matchAll(SHORT_WORD)) {
      if (boxesOf(text, index, index + word.length).length > 1) faults.add(`${name} breaks in mid-word`);
    }
  }
  for (const element of root.querySelectorAll(".button, input, select, textarea, .icon, .biscuit, .slot")) {
    if (!isShown(element)) continue;
    const box = element.getBoundingClientRect();
    pieces.push({
      element,
      name: nameOf(element),
      box,
      holders: lineage(element.parentElement),
      isControl: true,
    });
  }

  const hasEdges = (style) =>
    style.overflowX !== "visible" ||
    style.borderLeftWidth !== "0px" ||
    style.backgroundColor !== "rgba(0, 0, 0, 0)";

  for (const { name, box, holders } of pieces) {
    for (const holder of holders) {
      // A wide table may scroll in a region of its own.
      if (holder.role === "region") break;
      const style = getComputedStyle(holder);
      const edges = holder.getBoundingClientRect();
      const sideways = Math.max(edges.left - box.left, box.right - edges.right);
      const scrolls = holder === root || holder === document.documentElement;
      const upOrDown = scrolls ? 0 : Math.max(edges.top - box.top, box.bottom - edges.bottom);
      if (hasEdges(style) && Math.max(sideways, upOrDown) > SLACK_PX) {
        faults.add(`${name} does not fit in ${nameOf(holder)}`);
        break;
      }
      if (style.position === "fixed") break;
    }
  }

  // What floats is meant to lie over the rest.
  const layerOf = ({ holders }) =>
    holders.find((each) => /fixed|sticky/.test(getComputedStyle(each).position));
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK_PX;
  // A control holds its own words, and a label may be drawn over its input.
  const holds = (outer, inner) =>
    inner.holders.includes(outer.element.closest("label")) ||
    (outer.isControl && inner.holders.includes(outer.element));
  pieces.forEach((one, index) => {
    for (const other of pieces.slice(index + 1)) {
      if (
        overlap(one.box, other.box) &&
        !holds(one, other) &&
        !holds(other, one) &&
        layerOf(one) === layerOf(other)
      ) {
        faults.add(`${one.name} overlaps ${other.name}`);
      }
    }
  });

  const scroller = root === document.body ? document.documentElement : root;
  if (scroller.scrollWidth > scroller.clientWidth) faults.add(`${nameOf(root)} scrolls sideways`);
  return [...faults];
};
