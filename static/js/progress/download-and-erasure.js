// Downloading a player's data, and erasing it. Neither claims success for a browser that has none.

import { confirmed } from "../common/confirm.js";
import { find, findAll, make } from "../common/dom.js";
import { forgetUnsent } from "../play/unsent.js";
import { onPress, reveal, send, showProblem } from "./actions.js";

const section = find("#data");
let hasAskedToErase = false;

/**
 * All that is stored, or null once the player has been told why not. A browser that has lost its cookie is
 * given a new one by any page, so the server may know it only as a new player.
 */
async function storedData() {
  const data = await send(section, "export", null);
  if (!data || data.player_since) return data;
  const advice =
    "If you have played before, use that browser, or enter a link code or recovery code here first.";
  showProblem(section, `We hold nothing for this browser. Nothing was erased or downloaded. ${advice}`);
  return null;
}

async function download() {
  const data = await storedData();
  if (!data) return;
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  link.download = find("#download").dataset.fileName ?? "";
  link.click();
}

async function erase() {
  if (!(await confirmed("confirm-erase"))) return;
  // After an erasure whose reply was lost, nothing is stored either.
  if (!hasAskedToErase && !(await storedData())) return;
  hasAskedToErase = true;
  if (!(await send(section, "erase", { confirm: "erase" }))) return;
  forgetUnsent();
  for (const part of findAll("main .card, main .lead")) part.hidden = true;
  reveal(find("#erased"));
}

export function setUpDownloadAndErasure() {
  onPress("download", download);
  onPress("erase", erase);
}
