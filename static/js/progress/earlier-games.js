// Answering whether the games of an earlier cookie are the player's own.

import { find, findAll } from "../common/dom.js";
import { send } from "./actions.js";

const section = find("#earlier-games");

for (const button of findAll("[data-mine]", section))
  button.addEventListener("click", async () => {
    if (await send(section, "earlier-games", { mine: button.dataset.mine || null })) location.reload();
  });
