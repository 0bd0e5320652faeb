// The page for a board that is shared by link.

import { offerAppeals } from "../appeals/appeals.js";
import { watchForRefunds } from "../appeals/refunds.js";
import { find, pageData } from "../common/dom.js";
import { request } from "../common/http.js";
import { whenMaybeStale } from "../common/tabs.js";
import { listenToPlayer } from "../play/controls.js";
import { watchForBlockedCookies } from "../play/cookies.js";
import { GamePage } from "../play/game-page.js";
import { keepAndJudge, sendUnsentMoves } from "../play/unsent.js";
import { showResultAtTheEnd } from "../result/result.js";
import { offerClues, strikeOutFoundWords } from "../shared-links/clues.js";
import { offerToStartAfresh, takeName } from "../shared-links/holder.js";

const page = new GamePage(pageData("game"), keepAndJudge);
const link = pageData("link");

/** @type {(link: object) => string} What only the server can draw. */
const drawnFrom = (link) =>
  JSON.stringify(link, ["title", "no_decoys", "asks_names", "shows", "small_letters", "name"]);

/** A first move gives this page its player. After that, it is no page for any other. */
function followHolder() {
  if (link.name_id && page.game.name_id !== link.name_id) return location.reload();
  link.name_id = page.game.name_id || null;
  find("#next-player").hidden = !link.name_id;
}

/** In another tab the game may have moved on, or the next player may have taken over. */
async function keepUp() {
  const asked = page.game;
  const now = await request(`/api/shared/${asked.code}`);
  if (now.trouble) return;
  const passedOn = link.name_id && now.body.name_id !== link.name_id;
  if (!now.ok || passedOn || drawnFrom(now.body) !== drawnFrom(link)) return location.reload();
  const mine = await request(`/api/games/${asked.code}`);
  // A move made meanwhile is newer than this reply.
  if (mine.ok && page.game === asked) page.catchUp(mine.body);
}

page.addEventListener("change", followHolder);
listenToPlayer(page);
offerClues(page);
strikeOutFoundWords(page);
showResultAtTheEnd(page);
page.open();
whenMaybeStale(keepUp);
offerAppeals(page);
offerToStartAfresh(link);
if (link.name) takeName(link);
watchForRefunds(page, true);
watchForBlockedCookies(page, pageData("had-cookies"));
sendUnsentMoves(page);
