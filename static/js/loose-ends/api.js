// Addresses, and sending a form that leads to a table.

import { find } from "../common/dom.js";
import { request } from "../common/http.js";

export const TABLES = "/api/loose-ends/tables";
export const OFFLINE = "We can’t reach the server. Check your connection and try again.";

/**
 * Send once, and go to the table in the reply. Otherwise, returns what went wrong.
 * @param {string} url
 * @param {unknown} body
 * @returns {Promise<string | undefined>}
 */
export async function goToTable(url, body) {
  const reply = await request(url, body).catch(() => null);
  if (!reply?.ok) return reply?.body.detail ?? OFFLINE;
  location.assign(`/loose-ends/tables/${reply.body.id}`);
}

/**
 * @param {HTMLElement} form
 * @param {string} url
 * @param {(fields: FormData) => unknown} read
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
