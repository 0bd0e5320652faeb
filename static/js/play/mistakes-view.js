// The score, and the mistakes that have lowered it.

import { find, make } from "../common/dom.js";

/** @import {Game} from "./types.js" */

/** @param {Game} game */
export function drawMistakes({ score, hints, decoys }) {
  const hintCount = hints ? [`${hints} hint${hints === 1 ? "" : "s"}`] : [];
  find(".score-value").textContent = String(score);
  find(".mistakes-summary").textContent = [...decoys, ...hintCount].join(" · ") || "No mistakes";

  const items = decoys.map((word) => {
    const item = make("li", "", make("span", "", make("strong", "", word), " is a decoy"));
    item.dataset.decoy = word;
    return item;
  });
  items.push(...hintCount.map((text) => make("li", "", make("strong", "", text))));
  find("#mistakes ul").replaceChildren(...(items.length ? items : [make("li", "", "None so far.")]));
}
