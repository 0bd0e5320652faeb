// The lobby: setting a new table.

import { find, findAll } from "../../common/dom.js";
import { submitForTable, TABLES } from "../api.js";
import { askToDecline, askToLeave } from "../leaving.js";
import { ignoreSlips } from "../slips.js";

const opponents = findAll(".opponent");
const [add, remove] = [find("#add-player"), find("#remove-player")];
const seated = () => opponents.filter((opponent) => !opponent.hidden);

/** @param {number} count */
function seat(count) {
  opponents.forEach((opponent, index) => {
    opponent.hidden = index >= count;
  });
  add.hidden = count === opponents.length;
  remove.hidden = count === 1;
  find(":checked", opponents[count - 1]).focus();
}

add.addEventListener("click", () => seat(seated().length + 1));
remove.addEventListener("click", () => seat(seated().length - 1));

submitForTable(find("#new-table"), TABLES, (fields) => ({
  seats: [
    { kind: "here", name: fields.get("name") },
    ...seated().map(({ dataset: { number } }) => ({
      kind: fields.get(`kind-${number}`),
      name: fields.get(`name-${number}`),
      strength: fields.get(`strength-${number}`),
    })),
  ],
  explain_yourself: fields.get("explaining") === "yourself",
}));

for (const button of findAll("[data-table]")) {
  const table = JSON.parse(button.dataset.table ?? "");
  button.addEventListener("click", () => (table.to_move === null ? askToDecline(table) : askToLeave(table)));
}
ignoreSlips();
