// "This fits the theme": a button for each charged decoy, beside its verdict and in every list of them.

import { announce, find, findAll, make } from "../common/dom.js";
import { request } from "../common/http.js";
import { whenMaybeStale } from "../common/tabs.js";
import { dayOrCode } from "../play/moves.js";
import { keepAndAppeal, tellOf, unsentAppeals } from "../play/unsent.js";

/** @import {Reply} from "../common/http.js" */
/** @import {GamePage} from "../play/game-page.js" */

/** @param {GamePage} page */
export function offerAppeals(page) {
  /** @type {Set<string>} */
  const appealed = new Set();
  /** @type {Set<string>} */
  const sending = new Set();
  /** @type {Map<string, string>} The editor's reason for each word kept as a decoy, which may be empty. */
  const turnedDown = new Map();

  /** @param {string} word */
  function buttonFor(word) {
    const button = make("button", "button small appeal");
    button.type = "button";
    button.dataset.word = word;
    button.addEventListener("click", () => appealed.has(word) || sending.has(word) || send(word));
    return button;
  }

  /** @param {string} word */
  function newsOf(word) {
    if (turnedDown.has(word)) return "Appeal turned down";
    return appealed.has(word) ? "Sent to the editor" : sending.has(word) && "Sending…";
  }

  function draw() {
    for (const item of findAll("[data-decoy]:not(:has(.appeal))"))
      item.append(buttonFor(item.dataset.decoy ?? ""));
    for (const button of findAll(".appeal")) {
      const word = button.dataset.word ?? "";
      const news = newsOf(word);
      const label = news || "This fits the theme";
      if (button.textContent === label) continue;
      button.textContent = label;
      button.setAttribute("aria-label", `${word}: ${label}`);
      button.setAttribute("aria-disabled", String(!!news));
      button.classList.toggle("turned-down", turnedDown.has(word));
      const reason = turnedDown.get(word);
      if (reason) button.closest("[data-decoy]")?.append(make("q", "appeal-reason", reason));
    }
  }

  /** @param {Reply} reply */
  function learn({ body }) {
    for (const word of body.appealed ?? []) appealed.add(word);
    for (const { word, reason } of body.turned_down ?? []) turnedDown.set(word, reason);
    draw();
  }

  /** @param {string} word */
  async function send(word, game = page.game) {
    sending.add(word);
    draw();
    const reply = await keepAndAppeal(game, word);
    sending.delete(word);
    learn(reply);
    if (reply.ok) announce(`If the editor agrees that ${word} fits, you get your points back.`);
    else page.say("refused", reply.body.detail);
  }

  page.addEventListener("change", draw);
  document.addEventListener("crumble:result", draw);
  page.addEventListener("outcome", (event) => {
    const { verdict, word } = /** @type {CustomEvent} */ (event).detail;
    if (verdict === "decoy" || verdict === "known_decoy") find(".status").append(buttonFor(word));
    draw();
  });
  draw();
  const ask = () =>
    page.game.decoys.length && request(`/api/games/${dayOrCode(page.game)}/appeals`).then(learn);
  whenMaybeStale(ask);
  ask();
  for (const { game, appeal } of unsentAppeals()) {
    if (dayOrCode(game) === dayOrCode(page.game)) send(appeal, game);
    else
      keepAndAppeal(game, appeal).then(({ ok, body }) =>
        tellOf(game, ok ? `Your appeal for ${appeal} has been sent.` : body.detail),
      );
  }
}
