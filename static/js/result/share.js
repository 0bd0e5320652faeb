// Sharing a result: by the share sheet, else the clipboard, else as text to select.

import { fullAddress } from "../common/address.js";
import { find } from "../common/dom.js";

/**
 * What to tell the player, or null if neither way worked.
 * @param {string} text
 */
async function share(text) {
  try {
    await navigator.share({ text });
    return "Shared.";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return ""; // they changed their mind
  }
  try {
    await navigator.clipboard.writeText(text);
    return "Copied. Paste it anywhere.";
  } catch {
    return null;
  }
}

/** @param {HTMLElement} button */
export function listenToShare(button) {
  const box = /** @type {HTMLTextAreaElement} */ (find(".share-text"));
  box.value += `\n${fullAddress(button.dataset.path ?? "/")}`;
  button.addEventListener("click", async () => {
    const { ownersPage } = document.documentElement.dataset;
    if (ownersPage) box.value = `${box.defaultValue}\n${ownersPage}`;
    const news = await share(box.value);
    find(".share-news").textContent = news ?? "Copy this to share it:";
    box.hidden = news !== null;
    if (!box.hidden) box.select();
  });
}
