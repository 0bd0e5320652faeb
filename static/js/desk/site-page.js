// Keeps the colour picker in step with the text field, which alone is sent because it alone can be empty.

import { find } from "../common/dom.js";

const field = /** @type {HTMLInputElement} */ (find("#accent"));
const picker = /** @type {HTMLInputElement} */ (find("#accent-picker"));

function showTyped() {
  const digits = (field.value.trim() || field.placeholder).replace("#", "");
  if (/^[0-9a-f]{6}$/i.test(digits)) picker.value = `#${digits}`;
}

showTyped();
field.addEventListener("input", showTyped);
picker.addEventListener("input", () => {
  field.value = picker.value;
});
