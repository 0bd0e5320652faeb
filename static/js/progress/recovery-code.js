// Making a recovery code, and helping its owner to keep it.

import { fullAddress } from "../common/address.js";
import { confirmed } from "../common/confirm.js";
import { find } from "../common/dom.js";
import { requestUntilAnswered } from "../common/http.js";
import { siteName } from "../common/site-name.js";
import { onPress, reveal, send } from "./actions.js";
import { refresh } from "./stay-current.js";

const shown = find("#recovery-code");
const copyNews = find("#copy-news");
const oldCodeNews = find("#old-code-news");

async function makeCode() {
  const hasOne = !!shown.textContent || !!document.querySelector("#recovery-made");
  if (hasOne && !(await confirmed("confirm-replace"))) return;
  // The old code is ended only once the new one is on the screen, so a lost reply leaves it working.
  const made = await send(find("#recovery"), "recovery-code", { keep_old: true });
  if (!made) return;
  show(made.code);
  const outcome = await endOldCodes(made.code);
  if (shown.textContent === made.code) oldCodeNews.textContent = hasOne ? outcome : "";
  refresh();
}

/** @param {string} code */
function show(code) {
  shown.textContent = code;
  copyNews.textContent = oldCodeNews.textContent = "";
  const note = `Your ${siteName()} recovery code:\n\n${code}\n\nEnter it at ${fullAddress("/link")}\n`;
  find("#save-recovery").setAttribute("href", `data:text/plain;charset=utf-8,${encodeURIComponent(note)}`);
  reveal(find("#recovery-offer"));
}

/**
 * @param {string} code The new one.
 * @returns {Promise<string>} What to tell the player.
 */
async function endOldCodes(code) {
  const reply = await requestUntilAnswered("/api/progress/recovery-code/confirm", { code }, (reason) => {
    oldCodeNews.textContent = `${reason} Keep this page open, or an old code may go on working.`;
  });
  return reply.ok ? "Your old code no longer works." : `Your old code may still work. ${reply.body.detail}`;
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
  onPress("get-recovery-code", makeCode);
  onPress("copy-recovery", copy);
}
