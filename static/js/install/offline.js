// The offline page stands in at the address that was asked for, and gives way when the site answers again.

import { address } from "../common/address.js";

const CHECK_EVERY_MS = 5000;

async function reloadIfBack() {
  const reply = await fetch(address("/healthz")).catch(() => null);
  if (reply?.ok) location.reload();
}

export function waitForTheSite() {
  document.querySelector("button")?.addEventListener("click", () => location.reload());
  addEventListener("online", reloadIfBack);
  setInterval(reloadIfBack, CHECK_EVERY_MS);
}
