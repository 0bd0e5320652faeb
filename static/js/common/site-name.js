import { find } from "./dom.js";

/** What the owner calls the game. Every page gives it in its preview card. */
export function siteName() {
  return find('meta[property="og:site_name"]').getAttribute("content") ?? "";
}
