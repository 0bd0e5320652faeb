// Accepting an invitation.

import { submitForTable, TABLES } from "../api.js";

const form = document.getElementById("join");

if (form) {
  const beside = JSON.parse(form.dataset.beside ?? "");
  submitForTable(form, `${TABLES}/${form.dataset.table}/join`, (fields) => ({
    name: fields.get("name") ?? "",
    beside,
  }));
}
