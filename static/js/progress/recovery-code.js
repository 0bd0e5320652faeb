// Making a recovery code, and helping its owner to keep it.

import { find } from "../common/dom.js";
import { confirmed, reveal, send } from "./actions.js";

const button = find("#get-recovery-code");
const shown = find("#recovery-code");
const copyNews = find("#copy-news");
let hasOne = document.querySelector("#recovery-made") !== null;

async function makeCode() {
  if (hasOne && !(await confirmed("confirm-replace"))) return;
  const made = await send(find("#recovery"), "recovery-code");
  if (!made) return;
  hasOne = true;
  document.querySelector("#recovery-made")?.remove();
  button.textContent = "Replace my recovery code";
  shown.textContent = made.code;
  copyNews.textContent = "";
  const note = `Your Crumble recovery code:\n\n${made.code}\n\nEnter it at ${location.origin}/link\n`;
  find("#save-recovery").setAttribute("href", `data:text/plain;charset=utf-8,${encodeURIComponent(note)}`);
  reveal(find("#recovery-offer"));
}

async function copy() {
  try {
    await navigator.clipboard.writeText(shown.textContent ?? "");
    copyNews.textContent = "Copied.";
  } catch {
    // Plain HTTP has no clipboard, and any browser may refuse it.
    getSelection()?.selectAllChildren(shown);
    copyNews.textContent = "It is selected: copy it from there.";
  }
}

export function setUpRecoveryCode() {
  button.addEventListener("click", makeCode);
  find("#copy-recovery").addEventListener("click", copy);
}
