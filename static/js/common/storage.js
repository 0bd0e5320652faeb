// What this browser keeps between pages. Where storage is blocked, it keeps nothing.
// Sites under one host name share their storage, so each key ends with the base path.

import { BASE } from "./address.js";

/**
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key + BASE) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function save(key, values) {
  try {
    localStorage.setItem(key + BASE, JSON.stringify(values));
  } catch {
    // The page works on without it.
  }
}
