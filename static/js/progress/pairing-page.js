// The page on which a code is entered. A QR code only fills it in: pairing waits for the button.

import { address } from "../common/address.js";
import { find } from "../common/dom.js";
import { reveal, send } from "./actions.js";

const form = find("#pairing");
const field = /** @type {HTMLInputElement} */ (find("#code"));

function takeCodeFromAddress() {
  if (!location.hash.match(/^#[A-Z]+$/)) return;
  field.value = location.hash.slice(1).replace(/(...)(?=.)/g, "$1 ");
  history.replaceState(null, "", address("/link"));
}

/** @param {{games: number, set_aside: number, set_aside_days: string[]}} merged */
function describe({ games, set_aside, set_aside_days }) {
  const total = `Linked. You have ${games} game${games === 1 ? "" : "s"} in all.`;
  if (!set_aside) return total;
  const spelling = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const boards = set_aside_days.map((day) => spelling.format(new Date(day)));
  const shared = set_aside - boards.length;
  if (shared) boards.push(`${shared} board${shared === 1 ? "" : "s"} shared by link`);
  const list = new Intl.ListFormat("en-GB").format(boards);
  return `${total} Both devices had played ${list}. What was set aside is in your download.`;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const merged = await send(form, "link", { code: field.value });
  if (!merged) return;
  form.hidden = true;
  find("#paired .notice").textContent = describe(merged);
  reveal(find("#paired"));
});

takeCodeFromAddress();
addEventListener("hashchange", takeCodeFromAddress);
