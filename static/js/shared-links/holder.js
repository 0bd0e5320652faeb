// Who is holding this device: giving or mending their name, and making way for the next player.
// Each request says whom the page was drawn for, so a stale tab changes nothing of anyone else's.

import { address } from "../common/address.js";
import { confirmed } from "../common/confirm.js";
import { find } from "../common/dom.js";
import { request, requestUntilAnswered } from "../common/http.js";
import { showToast } from "../common/toast.js";
import { forgetUnsent } from "../play/unsent.js";

/** @typedef {{name: string | null, name_id: number | null, boards: {code: string}[]}} SharedLink */

/** @type {(link: SharedLink) => string} */
const codeOf = (link) => link.boards[0]?.code ?? "";

/**
 * Ask whether the link's holder should make way, and if so have it done.
 * @param {SharedLink} link
 */
async function startAfresh(link) {
  const { name, name_id, boards } = link;
  find("#last-name").textContent = name;
  find("#last-named").hidden = !name;
  find("#last-nameless").hidden = !!name;
  if (!(await confirmed("start-afresh"))) return false;
  const reply = await requestUntilAnswered(`/api/shared/${codeOf(link)}/start-afresh`, { name_id }, (why) =>
    showToast(`${why} Still trying.`),
  );
  if (!reply.ok) showToast(reply.body.detail);
  else
    forgetUnsent(
      (game) => boards.some(({ code }) => code === game.code) && [0, name_id].includes(game.name_id ?? 0),
    );
  return reply.ok;
}

/** @param {SharedLink} link */
export function offerToStartAfresh(link) {
  // The result brings a button of its own, later.
  document.addEventListener("click", async ({ target }) => {
    if (target instanceof Element && target.closest("[data-starts-afresh]") && (await startAfresh(link)))
      location.assign(address(`/play/${codeOf(link)}`));
  });
}

/**
 * Make the page's name form work.
 * @param {SharedLink} link
 * @param {() => Promise<string>} [obstacle] Why no name can be given, if anything is in the way.
 */
export function takeName(link, obstacle) {
  const form = find("#give-name");
  const [field, button] = [/** @type {HTMLInputElement} */ (find("#name")), find(".primary", form)];
  const path = `/api/shared/${codeOf(link)}`;

  /** @param {string} message */
  function warn(message) {
    const alert = find("[role=alert]", form);
    alert.textContent = message;
    alert.hidden = false;
  }

  /**
   * @param {number | null} name_id
   * @returns {Promise<void>}
   */
  async function give(name_id) {
    const sent = { name: field.value, name_id };
    const reply = await requestUntilAnswered(`${path}/name`, sent, (why) => warn(`${why} Still trying.`));
    if (reply.ok) return location.reload();
    if (reply.status !== 409) return warn(reply.body.detail);
    if (name_id) return warn(`${reply.body.detail} No name was changed. Reload to see who is playing.`);
    // Somebody has begun in another tab. This newcomer may be next.
    const now = await request(path);
    if (!now.ok) return warn(now.body.detail);
    return !now.body.name_id || (await startAfresh(now.body)) ? give(null) : location.reload();
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.toggleAttribute("disabled", true);
    const inTheWay = await obstacle?.();
    if (inTheWay) warn(inTheWay);
    else await give(link.name_id);
    button.removeAttribute("disabled");
  });
  button.removeAttribute("disabled");
}
