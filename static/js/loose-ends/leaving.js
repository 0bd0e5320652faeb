// Leaving a game, after asking.

import { address } from "../common/address.js";
import { find, findAll } from "../common/dom.js";
import { requestUntilAnswered } from "../common/http.js";
import { showToast } from "../common/toast.js";
import { TABLES } from "./api.js";

export function offerLeaving() {
  const dialog = /** @type {HTMLDialogElement} */ (find("#leave"));
  let tableId = "";
  for (const button of findAll("[data-leave]")) {
    button.addEventListener("click", () => {
      tableId = button.dataset.leave ?? "";
      dialog.returnValue = "";
      dialog.showModal();
    });
  }
  dialog.addEventListener("close", async () => {
    if (dialog.returnValue !== "leave") return;
    dispatchEvent(new Event("leaving"));
    await requestUntilAnswered(`${TABLES}/${tableId}/leave`, {}, (reason) =>
      showToast(`${reason} Still trying to leave.`, "Stop", () => location.reload()),
    );
    location.assign(address("/loose-ends"));
  });
}
