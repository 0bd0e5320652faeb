// Keeping the game's letters and words as they are when a browser translates the page.

// They are always written in capitals. An "A" that opens the sentence is only the article.
const GAME_WORD = /\b(?!^A )([A-Z]+)\b/;

/**
 * A sentence that may be translated, except for the game's words in it.
 * @param {string} text
 */
export function withUntranslatedWords(text) {
  const sentence = document.createElement("span");
  sentence.append(...text.split(GAME_WORD).map((part, index) => (index % 2 ? untranslated(part) : part)));
  return sentence;
}

/** @param {string} word */
export function untranslated(word) {
  const element = document.createElement("span");
  element.textContent = word;
  element.translate = false;
  return element;
}
