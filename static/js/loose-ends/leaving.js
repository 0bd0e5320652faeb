// Leaving a game, ending it or declining a rematch, after asking. Each button says whom it is for.

import { address } from "../common/address.js";
import { find, make } from "../common/dom.js";
import { requestUntilAnswered } from "../common/http.js";
import { showToast } from "../common/toast.js";
import { TABLES } from "./api.js";

/** @import {Summary} from "./types.js" */

/**
 * @typedef {object} Choice
 * @property {(Node | string)[]} label
 * @property {string} path
 * @property {object} body
 */

/** @param {Summary} table As it was when the person asked. */
export async function askToLeave({ id, seats }) {
  const own = [...seats.keys()].filter((number) => seats[number].yours);
  const isShared = own.length > 1;
  const hasOthers = seats.some((seat) => !seat.yours && !seat.open && (!seat.computer || seat.away));
  /** @type {Choice[]} */
  const choices = own.map((seat) => ({
    label: isShared ? [make("bdi", "", seats[seat].name), " leaves"] : ["Leave"],
    path: `${id}/leave`,
    body: { seat },
  }));
  if (isShared && !hasOthers)
    choices.push({ label: ["End the game for everyone"], path: `${id}/end`, body: { seats: own } });
  const outcome =
    isShared || hasOthers ? "The computer takes the seat, and the others play on." : "The game is deleted.";
  const [title, warning] = isShared
    ? ["Who is leaving?", "Whoever leaves can’t come back."]
    : ["Leave this game?", "You can’t come back to it."];
  const choice = await ask(title, `${warning} ${outcome}`, "Stay", choices);
  if (!choice) return;
  // The page's own polling will find the table gone, and must not answer that by reloading.
  dispatchEvent(new CustomEvent("leaving", { detail: true }));
  if (await send(choice)) location.assign(address("/loose-ends"));
  else dispatchEvent(new CustomEvent("leaving", { detail: false }));
}

/** @param {Summary} table The one whose rematch is on offer. */
export async function askToDecline({ rematch, seats }) {
  if (!rematch) return;
  const isShared = seats.filter((seat) => seat.yours).length > 1;
  const choices = rematch.kept.map((seat) => ({
    label: isShared ? [make("bdi", "", seats[seat].name), " declines"] : ["Decline"],
    path: `${rematch.id}/decline`,
    body: { seat },
  }));
  const text = "The others are told, and the computer plays the seat for the whole game.";
  const choice = await ask(isShared ? "Who is declining?" : "Decline the rematch?", text, "Go back", choices);
  if (choice && (await send(choice))) location.reload();
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} refusal The label of the button that does nothing.
 * @param {Choice[]} choices
 * @returns {Promise<Choice | undefined>}
 */
function ask(title, text, refusal, choices) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#leave"));
  const buttons = choices.map(({ label, path }, number) => {
    const style = choices.length === 1 ? "primary" : path.endsWith("/end") ? "for-everyone" : "";
    const button = make("button", `button ${style}`, make("span", "", ...label));
    button.value = String(number);
    return button;
  });
  const stay = make("button", choices.length > 1 ? "button primary" : "button", refusal);
  find("h2", dialog).textContent = title;
  find("p", dialog).textContent = text;
  find("form", dialog).replaceChildren(stay, ...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const chosen = () => choices[Number.parseInt(dialog.returnValue, 10)];
    dialog.addEventListener("close", () => resolve(chosen()), { once: true });
  });
}

/** @param {Choice} choice */
async function send({ path, body }) {
  const reload = () => location.reload();
  const reply = await requestUntilAnswered(`${TABLES}/${path}`, body, (reason) =>
    showToast(`${reason} Still trying.`, "Stop", reload),
  );
  if (!reply.ok) showToast(reply.body.detail, "Reload", reload);
  return reply.ok;
}
