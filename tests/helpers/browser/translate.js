// Does to the page what Chrome's translation does, with Cyrillic letters standing in for another language.
// Each text outside translate="no" gives way to a <font> element, and so does any text that is added later.
// What was rewritten is kept in `window.translated`.
() => {
  if (window.translated) return;
  window.translated = [];

  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const holder = text.parentElement;
      if (!holder.translate || holder.closest("font, script, noscript, textarea, code") || !text.data.trim())
        continue;
      window.translated.push(text.data.trim());
      const font = document.createElement("font");
      font.append(text.data.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975)));
      text.replaceWith(font);
    }
  }

  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
};
