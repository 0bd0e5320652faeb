// Make's fields, and its list of words, read as crumble/formats/word_lists.py will read it.

import { find } from "../common/dom.js";

const BETWEEN_ENTRIES = /[,;|/\t\n\r•·◦▪■□☐●○]| (?=\(?\d+[.)] ?\p{L})/u;
const SPREADSHEET_ERROR = /#(?:[A-Z¡¿][A-Z0-9/_]{1,14}[!?]|N\/A)|Err:\d{3}/g;
const LIST_NUMBER = /^\s*[(#]?\d+\b/;
const AROUND_WORDS = /^[\s\p{P}\p{So}\p{C}]+|[\s\p{P}\p{So}\p{C}]+$/gu;

/** @param {string} name */
export function field(name) {
  return /** @type {HTMLInputElement} */ (find(`.make [name=${name}]`));
}

/** @param {string[]} parts */
function tidied(parts) {
  return parts.map((part) => part.replace(LIST_NUMBER, "").replace(AROUND_WORDS, "")).filter(Boolean);
}

/**
 * Spaces part the entries only in a list that nothing else parts.
 * @param {string} text
 */
function isPartedBySpaces(text) {
  return tidied(text.split(BETWEEN_ENTRIES)).length <= 1;
}

/** @param {string} text */
export function wordsIn(text) {
  const plain = text.replace(SPREADSHEET_ERROR, "").normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
  return [...new Set(tidied(plain.split(isPartedBySpaces(plain) ? /[\s,;|/]+/ : BETWEEN_ENTRIES)))];
}

/**
 * A comma in a list that is parted by spaces would turn all its words into one phrase.
 * @param {string} text
 * @param {string} word
 */
export function withWordAdded(text, word) {
  const list = text.replace(/[\s,;|/]+$/, "");
  return list + (isPartedBySpaces(list) ? " " : ", ") + word;
}
