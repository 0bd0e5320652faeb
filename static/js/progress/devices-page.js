// The page for a player's devices and data.

import { confirmed } from "../common/confirm.js";
import { find, findAll } from "../common/dom.js";
import { forgetUnsent } from "../play/unsent.js";
import { reveal, send } from "./actions.js";
import { setUpLinkedDevices } from "./linked-devices.js";
import { setUpRecoveryCode } from "./recovery-code.js";
import { stayCurrent } from "./stay-current.js";

stayCurrent();
setUpLinkedDevices();
setUpRecoveryCode();

find("#erase").addEventListener("click", async () => {
  if (!(await confirmed("confirm-erase"))) return;
  if (!(await send(find("#data"), "erase", { confirm: "erase" }))) return;
  forgetUnsent();
  for (const part of findAll("main .card, main .lead")) part.hidden = true;
  reveal(find("#erased"));
});
