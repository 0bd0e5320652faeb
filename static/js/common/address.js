// The one place in the browser that turns a path of the site's, such as "/archive", into an address.

/** Such as "/puzzles/crumble", or empty at the root. */
export const BASE = document.documentElement.dataset.base ?? "";

/** @param {string} path */
export function address(path) {
  return BASE + path;
}

/**
 * With the scheme and host, for a link that leaves the site.
 * @param {string} path
 */
export function fullAddress(path) {
  return location.origin + address(path);
}

/** The path of this page. */
export function currentPath() {
  return location.pathname.slice(BASE.length);
}

/** The page that led here, unless it is one of ours, which give only their origin. */
export function outsideReferrer() {
  return document.referrer === `${location.origin}/` ? "" : document.referrer;
}
