// Accepting an invitation.

import { submitForTable, TABLES } from "../api.js";

const form = document.getElementById("join");

if (form)
  submitForTable(form, `${TABLES}/${form.dataset.table}/join`, (fields) => ({ name: fields.get("name") }));
