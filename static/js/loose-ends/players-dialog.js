// Who is at the table: inviting friends, and handing seats to the computer and back.

import { fullAddress } from "../common/address.js";
import { announce, find, make } from "../common/dom.js";

/** @import {Sitting} from "./sitting.js" */

/** @param {Sitting} sitting */
export function addPlayersDialog(sitting) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#players"));
  const opener = find("#open-players");
  const hasRoom = () => sitting.table.seats.some((seat) => seat.free);

  /** @param {number} number */
  function line(number) {
    const { seats, host } = sitting.table;
    const seat = seats[number];
    const standing = seat.away
      ? "away; the computer is playing"
      : (seat.computer ?? (seat.yours ? "here" : ""));
    const name = make("strong", "", make("bdi", "", seat.free ? "A free seat" : seat.name));
    const item = make("li", "", make("span", "", name, make("small", "muted", standing)));
    const isOnlyOwn = seat.yours && seats.filter((each) => each.yours && !each.computer).length === 1;
    const canTakeBack = seat.yours && seat.away;
    if (canTakeBack || (host && !seat.computer && !isOnlyOwn)) {
      const button = make("button", "button small", canTakeBack ? "Take it back" : "Hand to computer");
      name.id = `roll-${number}`;
      button.setAttribute("aria-describedby", name.id);
      button.addEventListener("click", () => {
        dialog.close();
        sitting.send(canTakeBack ? "/take-back" : "/hand-over", { seat: number });
      });
      item.append(button);
    }
    return item;
  }

  function draw() {
    const invite = find(".invite");
    if (!invite.hidden && !hasRoom()) dialog.close();
    invite.hidden = !hasRoom();
    const isAway = sitting.table.seats.some((seat) => seat.yours && seat.away);
    opener.textContent = hasRoom() ? "Invite" : isAway ? "I’m back" : "Players";
    // Moves leave the list alone, so that a button keeps its focus.
    const seated = JSON.stringify([
      sitting.table.host,
      sitting.table.seats.map((s) => [s.name, s.free, s.computer]),
    ]);
    if (dialog.dataset.seated === seated) return;
    dialog.dataset.seated = seated;
    find(".roll").replaceChildren(...sitting.table.seats.map((_, number) => line(number)));
  }

  offerLink(fullAddress(`/loose-ends/tables/${sitting.table.id}`));
  opener.addEventListener("click", () => dialog.showModal());
  sitting.addEventListener("table", draw);
  draw();
  if (hasRoom() && sitting.table.host && !sitting.table.turn) dialog.showModal();
}

/** @param {string} url */
function offerLink(url) {
  const link = /** @type {HTMLInputElement} */ (find("#link"));
  const [copy, share] = [find("#copy"), find("#share")];
  link.value = url;
  link.addEventListener("focus", () => link.select());
  copy.addEventListener("click", async () => {
    link.select();
    // Plain HTTP has no clipboard API.
    const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    copy.textContent = copied ? "Copied" : "Copy it from the box";
    announce(copy.textContent);
  });
  share.hidden = !navigator.share;
  share.addEventListener("click", () =>
    navigator.share({ title: "Come and play Loose Ends", url }).catch(() => {}),
  );
}
