// Keeping the game's letters and words as they are when a browser translates the page.

// Most are written in capitals. An "A" that opens the sentence is only the article.
const GAME_WORD = /\b(?!^A )([A-Z]+)\b/;

/**
 * A sentence that may be translated, except for the game's words in it.
 * @param {string} text
 * @param {string | null} [word] One that may open it, however it is written.
 */
export function withUntranslatedWords(text, word) {
  const sentence = document.createElement("span");
  if (word && text.startsWith(word)) sentence.append(untranslated(word));
  const rest = text.slice(sentence.textContent?.length);
  sentence.append(...rest.split(GAME_WORD).map((part, index) => (index % 2 ? untranslated(part) : part)));
  return sentence;
}

/** @param {string} word */
export function untranslated(word) {
  const element = document.createElement("span");
  element.textContent = word;
  element.translate = false;
  return element;
}
