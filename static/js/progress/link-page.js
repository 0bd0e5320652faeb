// The page on which a code is entered. A QR code only fills it in: linking waits for the button.

import { address } from "../common/address.js";
import { find } from "../common/dom.js";
import { reveal, send } from "./actions.js";

const form = find("#link");
const field = /** @type {HTMLInputElement} */ (find("#code"));

function takeCodeFromAddress() {
  if (!location.hash.match(/^#[A-Z]+$/)) return;
  field.value = location.hash.slice(1).replace(/(...)(?=.)/g, "$1 ");
  history.replaceState(null, "", address("/link"));
}

/** @param {{games: number, set_aside: number}} merged */
function describe({ games, set_aside }) {
  const total = `Linked. You have ${games} game${games === 1 ? "" : "s"} in all.`;
  if (!set_aside) return total;
  const days = set_aside === 1 ? "1 day was" : `${set_aside} days were`;
  return `${total} ${days} played twice; what was set aside is in your download.`;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const merged = await send(form, "link", { code: field.value });
  if (!merged) return;
  form.hidden = true;
  find("#linked .notice").textContent = describe(merged);
  reveal(find("#linked"));
});

takeCodeFromAddress();
addEventListener("hashchange", takeCodeFromAddress);
