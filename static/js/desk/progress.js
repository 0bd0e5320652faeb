// Keeps a page up to date while boards are made or played, changing only the parts that differ so that focus stays put.

import { announce, findAll, make, pause } from "../common/dom.js";

const POLL_MS = 700;
const TIMEOUT_MS = 10_000;

/** @param {HTMLElement} shown */
export async function followProgress(shown) {
  let over = "over" in shown.dataset;
  const every = Number(shown.dataset.every ?? POLL_MS);
  const warning = make("p", "notice warn");
  warning.role = "alert";
  let heardAt = new Date();
  while (!over) {
    await pause(document.hidden ? 5 * every : every);
    const response = await fetch(location.href, { signal: AbortSignal.timeout?.(TIMEOUT_MS) }).catch(
      () => null,
    );
    if (response?.redirected || response?.status === 404) return location.reload();
    const page = (response?.ok && (await response.text().catch(() => ""))) || "";
    const latest = new DOMParser().parseFromString(page, "text/html").getElementById(shown.id);
    if (!latest) {
      if (warning.isConnected) continue;
      const time = heardAt.toLocaleTimeString("en-GB", { timeStyle: "short" });
      warning.textContent = `${response ? "The site is having trouble" : "No connection"}. This is how things stood at ${time}. Still trying.`;
      shown.before(warning);
      continue;
    }
    warning.remove();
    heardAt = new Date();
    findAll("[data-part]", latest).forEach(update);
    over = "over" in latest.dataset;
  }
}

/** @param {HTMLElement} part */
function update(part) {
  const old = document.getElementById(part.id);
  if (old?.isEqualNode(part)) return;
  const focused = old?.contains(document.activeElement) && document.activeElement?.id;
  if (old) old.replaceWith(part);
  else document.getElementById(part.parentElement?.id ?? "")?.append(part);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const news = part.querySelector("[data-say]")?.textContent;
  if (news) announce(news);
}
