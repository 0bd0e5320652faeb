// Making way for the next player on a shared tablet.

import { address } from "../common/address.js";
import { confirmed } from "../common/confirm.js";
import { requestUntilAnswered } from "../common/http.js";
import { showToast } from "../common/toast.js";
import { forgetUnsent } from "../play/unsent.js";

/** @typedef {{name: string | null, name_id: number | null, boards: {code: string}[]}} SharedLink */

/** @param {SharedLink} link */
export function offerToStartAfresh({ name_id, boards }) {
  const code = boards[0]?.code;
  // The result brings a button of its own, later.
  document.addEventListener("click", async ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-starts-afresh]"))) return;
    if (!(await confirmed("start-afresh"))) return;
    const reply = await requestUntilAnswered(`/api/shared/${code}/start-afresh`, { name_id }, (reason) =>
      showToast(`${reason} Still trying.`),
    );
    if (!reply.ok) return showToast(reply.body.detail);
    forgetUnsent((game) => boards.some((board) => board.code === game.code));
    location.assign(address(`/play/${code}`));
  });
}
