// Addresses, and sending a form that leads to a table.

import { address } from "../common/address.js";
import { find } from "../common/dom.js";
import { request } from "../common/http.js";

export const TABLES = "/api/loose-ends/tables";

const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// It stays the same until the page is left, so asking again after a lost reply deals no second game.
let requestId = newRequestId();
addEventListener("pagehide", () => {
  requestId = newRequestId();
});

/**
 * Send once, and go to the table in the reply. Otherwise, returns what went wrong.
 * @param {string} url
 * @param {object} body
 * @returns {Promise<string | undefined>}
 */
export async function goToTable(url, body) {
  const reply = await request(url, { ...body, request_id: requestId });
  if (!reply.ok) return reply.body.detail;
  location.assign(address(`/loose-ends/tables/${reply.body.id}`));
}

/**
 * @param {HTMLElement} form
 * @param {string} url
 * @param {(fields: FormData) => object} read
 */
export function submitForTable(form, url, read) {
  const problem = find("[role=alert]", form);
  let sending = false;
  addEventListener("pageshow", () => {
    sending = false;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const reason = await goToTable(url, read(new FormData(/** @type {HTMLFormElement} */ (form))));
    sending = !reason;
    problem.hidden = !reason;
    problem.textContent = reason ?? "";
  });
}
