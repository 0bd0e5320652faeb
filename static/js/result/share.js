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

/**
 * In a frame, to the owner's page. That opens on the latest board, unless its script is told of another.
 * @param {{path?: string, archived?: string}} board `archived` is the date of one that is not the latest.
 */
function whereItLeads({ path = "/", archived }) {
  const { ownersPage, ownersScript } = document.documentElement.dataset;
  if (ownersPage && !archived) return ownersPage;
  const canBeTold = ownersScript !== undefined && ownersPage && !ownersPage.includes("#");
  return canBeTold ? `${ownersPage}#crumble-${archived}` : fullAddress(path);
}

/** @param {HTMLElement} button */
export function listenToShare(button) {
  const box = /** @type {HTMLTextAreaElement} */ (find(".share-text"));
  const fill = () => {
    box.value = `${box.defaultValue}\n${whereItLeads(button.dataset)}`;
  };
  fill();
  button.addEventListener("click", async () => {
    fill();
    const news = await share(box.value);
    find(".share-news").textContent = news ?? "Copy this to share it:";
    box.hidden = news !== null;
    if (!box.hidden) box.select();
  });
}
