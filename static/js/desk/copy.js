// A button that copies the text box which its `data-copies` selects.

import { announce, find } from "../common/dom.js";

/** @param {HTMLElement} button */
export function copyOnClick(button) {
  const box = /** @type {HTMLInputElement} */ (find(button.dataset.copies ?? ""));
  box.addEventListener("focus", () => box.select());
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      button.textContent = "Copied";
    } catch {
      // Plain HTTP has no clipboard, and any browser may refuse it.
      box.focus();
      button.textContent = "Copy it from the box";
    }
    announce(button.textContent);
  });
}
