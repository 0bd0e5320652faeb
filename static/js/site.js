// What every page does.

import { address } from "./common/address.js";
import { waitForTheSite } from "./install/offline.js";

if (document.querySelector("main.offline")) waitForTheSite();

const menu = document.querySelector("details.menu");

if (menu instanceof HTMLDetailsElement) {
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && !event.target.closest(".menu summary")) menu.open = false;
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}

// Plain HTTP has no service workers, and a browser may refuse one. Only the offline page is lost.
addEventListener("load", () =>
  navigator.serviceWorker?.register(address("/service-worker.js")).catch(() => {}),
);
