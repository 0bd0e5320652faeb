// Who is at the table: inviting friends, and handing seats to the computer and back.

import { announce, find, make } from "../common/dom.js";
import { askToLeave } from "./leaving.js";
import { hasFriends, isAway } from "./seats.js";

/** @import {Sitting} from "./sitting.js" */
/** @import {Seat} from "./types.js" */

/** @param {Sitting} sitting */
export function addPlayersDialog(sitting) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#players"));
  const opener = find("#open-players");
  const hasRoom = () => sitting.table.seats.some((seat) => seat.open && !seat.kept);
  const mustInvite = () => sitting.table.seats.some((seat) => seat.free && !seat.kept);
  const heldUpBy = () => (sitting.minutesToWait === 0 ? sitting.table.to_move : null);

  /** @param {number} number */
  function line(number) {
    const { seats, host } = sitting.table;
    const seat = seats[number];
    const name = make("strong", "", make("bdi", "", seat.free && !seat.kept ? "A free seat" : seat.name));
    const item = make("li", "", make("span", "", name, make("small", "muted", standing(seat))));
    const isOnlyOwn = seat.yours && seats.filter((each) => each.yours && !each.computer).length === 1;
    const canTakeBack = seat.yours && seat.away;
    if (canTakeBack || (host && !seat.computer && !isOnlyOwn) || number === heldUpBy()) {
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
    const { table } = sitting;
    find("#offered").hidden = !table.seats.some((seat) => seat.kept);
    find("#wait-rule").hidden = !hasFriends(table);
    // With every seat away, the page itself has the button that takes them back.
    const isPartlyAway = !isAway(table) && table.seats.some((seat) => seat.yours && seat.away);
    opener.textContent = mustInvite() ? "Invite" : isPartlyAway ? "I’m back" : "Players";
    // Moves leave the list alone, so that a button keeps its focus.
    const seated = JSON.stringify([
      table.host,
      heldUpBy(),
      table.seats.map((seat) => [seat.name, seat.open, seat.kept, seat.away, seat.computer]),
    ]);
    if (dialog.dataset.seated === seated) return;
    dialog.dataset.seated = seated;
    find(".roll").replaceChildren(...table.seats.map((_, number) => line(number)));
  }

  offerLink();
  opener.addEventListener("click", () => dialog.showModal());
  sitting.addEventListener("change", draw);
  draw();
  find("#open-leave").addEventListener("click", () => askToLeave(sitting.table));
  if (mustInvite() && sitting.table.host && !sitting.table.turn) dialog.showModal();
}

/** @param {Seat} seat */
function standing(seat) {
  if (seat.away) return "away; the computer is playing";
  if (seat.left || seat.declined) return `${seat.left ? "left" : "declined"}; the computer is playing`;
  if (seat.kept) return "yet to accept";
  if (seat.open && seat.computer) return "until a friend takes the seat";
  return seat.computer ?? (seat.yours ? "here" : "");
}

function offerLink() {
  const link = /** @type {HTMLInputElement} */ (find("#link"));
  const [copy, share] = [find("#copy"), find("#share")];
  const url = link.value;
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
