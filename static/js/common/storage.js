// What this browser keeps between pages. Where storage is blocked, it keeps nothing.

/**
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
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
    localStorage.setItem(key, JSON.stringify(values));
  } catch {
    // The page works on without it.
  }
}
