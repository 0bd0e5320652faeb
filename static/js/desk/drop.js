// Files are checked as soon as they are dropped or chosen.

import { find } from "../common/dom.js";

/** @param {HTMLElement} element */
export function acceptDrops(element) {
  const form = /** @type {HTMLFormElement} */ (element);
  const input = /** @type {HTMLInputElement} */ (find("[type=file]", form));
  const [zone, refusal] = [find(".drop", form), find("[role=alert]", form)];
  const [mostFiles, mostBytes] = [Number(form.dataset.mostFiles), Number(form.dataset.mostBytes)];

  function send() {
    const files = [...(input.files ?? [])];
    refusal.hidden =
      files.length <= mostFiles && files.reduce((sum, file) => sum + file.size, 0) <= mostBytes;
    refusal.textContent = `That is too much at once: the limit is ${mostFiles} files and ${mostBytes / 1e6} MB.`;
    if (refusal.hidden && files.length) form.requestSubmit();
  }

  input.addEventListener("change", send);
  // So that choosing the same file again, once it is mended, is still a change.
  addEventListener("pageshow", () => form.reset());
  // The whole page takes files, since a near miss would otherwise open one in the browser.
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    zone.classList.remove("over");
    input.files = event.dataTransfer.files;
    send();
  });
}
