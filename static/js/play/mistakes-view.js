// The score, and the mistakes that have lowered it.

import { find, make } from "../common/dom.js";
import { withUntranslatedWords } from "../common/untranslated.js";
import { costTip } from "./tips.js";

/** @import {Game} from "./types.js" */

/** @param {Game} game */
export function drawMistakes(game) {
  const { score, hints, decoys, hint_waiting } = game;
  const hintCount = hints ? [`${hints} hint${hints === 1 ? "" : "s"}`] : [];
  find(".score-value").textContent = String(score);
  const summary = [...decoys, ...hintCount].join(" · ") || costTip(game) || "No mistakes";
  find(".mistakes-summary").replaceChildren(withUntranslatedWords(summary));

  const items = decoys.map((word) => {
    const item = make(
      "li",
      "",
      make("span", "", make("strong", "", withUntranslatedWords(word)), " is a decoy"),
    );
    item.dataset.decoy = word;
    return item;
  });
  items.push(...hintCount.map((text) => make("li", "", make("strong", "", text))));
  if (hint_waiting) items.push(make("li", "muted", "Your hint will return when its word’s turn comes."));
  find("#mistakes ul").replaceChildren(...(items.length ? items : [make("li", "", "None so far.")]));
}
