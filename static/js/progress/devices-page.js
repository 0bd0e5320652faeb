// The page for a player's devices and data.

import { setUpDownloadAndErasure } from "./download-and-erasure.js";
import { setUpLinkedDevices } from "./linked-devices.js";
import { setUpRecoveryCode } from "./recovery-code.js";
import { stayCurrent } from "./stay-current.js";

stayCurrent();
setUpLinkedDevices();
setUpRecoveryCode();
setUpDownloadAndErasure();
