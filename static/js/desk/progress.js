// Keeps a page up to date while boards are made, changing only the parts that differ so that focus stays put.

import { announce, findAll, pause } from "../common/dom.js";

const POLL_MS = 700;

/** @param {HTMLElement} shown */
export async function followProgress(shown) {
  let over = "over" in shown.dataset;
  while (!over) {
    await pause(document.hidden ? 5 * POLL_MS : POLL_MS);
    const response = await fetch(location.href).catch(() => null);
    if (response?.redirected || response?.status === 404) return location.reload();
    const page = (response?.ok && (await response.text().catch(() => ""))) || "";
    const latest = new DOMParser().parseFromString(page, "text/html").getElementById(shown.id);
    if (!latest) continue;
    findAll("[data-part]", latest).forEach(update);
    over = "over" in latest.dataset;
  }
}

/** @param {HTMLElement} part */
function update(part) {
  const old = document.getElementById(part.id);
  if (old?.isEqualNode(part)) return;
  if (old) old.replaceWith(part);
  else document.getElementById(part.parentElement?.id ?? "")?.append(part);
  const news = part.querySelector("[data-say]")?.textContent;
  if (news) announce(news);
}
