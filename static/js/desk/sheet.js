// The review sheet: saves each choice, and shows the count and difficulty that result.

import { announce, find, findAll } from "../common/dom.js";
import { requestUntilAnswered } from "../common/http.js";

/** @param {HTMLElement} sheet */
export function saveRulings(sheet) {
  const status = find("#saving");
  let queue = Promise.resolve();
  let waiting = 0;

  /**
   * @param {string} word
   * @param {boolean} fits
   */
  async function save(word, fits) {
    const reply = await requestUntilAnswered(sheet.dataset.save ?? "", { word, fits }, () => {
      status.textContent = "Not saved yet. Trying again…";
    });
    waiting -= 1;
    if (!reply.ok) status.textContent = reply.body.detail;
    else if (!waiting) {
      status.textContent = "Saved";
      show(sheet, reply.body);
    }
  }

  sheet.addEventListener("change", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    waiting += 1;
    status.textContent = "";
    queue = queue.then(() => save(name.replace("word:", ""), value === "fits"));
  });
  sheet.querySelector("#in-full")?.addEventListener("click", () => {
    const lists = findAll(".brief", sheet);
    for (const list of lists) list.classList.remove("brief");
    find("#in-full").remove();
    find(":checked", lists[0]).focus();
  });
  sheet.addEventListener("submit", async (event) => {
    if (!waiting) return;
    event.preventDefault();
    await queue;
    /** @type {HTMLFormElement} */ (sheet).requestSubmit();
  });
}

/**
 * Every word is set again, because a ruling also covers a word's other forms.
 * @param {HTMLElement} sheet
 * @param {{decoys: string[], difficulty: string}} saved
 */
function show(sheet, { decoys, difficulty }) {
  for (const radio of /** @type {HTMLInputElement[]} */ (findAll("[type=radio]", sheet))) {
    radio.checked = decoys.includes(radio.name.replace("word:", "")) === (radio.value === "decoy");
  }
  /** @type {HTMLInputElement} */ (find("[name=saved_decoys]", sheet)).value = decoys.join(" ");
  const count = `${decoys.length} decoy${decoys.length === 1 ? "" : "s"}`;
  find("#count").textContent = count;
  for (const chip of findAll("[data-difficulty]")) chip.hidden = chip.dataset.difficulty !== difficulty;
  announce(`${count}: ${difficulty}.`);
}
