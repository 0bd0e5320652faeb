// The page for a player's devices and data.

import { setUpDownloadAndErasure } from "./download-and-erasure.js";
import { setUpPairedDevices } from "./paired-devices.js";
import { setUpRecoveryCode } from "./recovery-code.js";
import { stayCurrent } from "./stay-current.js";

stayCurrent();
setUpPairedDevices();
setUpRecoveryCode();
setUpDownloadAndErasure();
