// The page for a board that is shared by link.

import { offerAppeals } from "../appeals/appeals.js";
import { watchForRefunds } from "../appeals/refunds.js";
import { pageData } from "../common/dom.js";
import { request } from "../common/http.js";
import { whenMaybeStale } from "../common/tabs.js";
import { listenToPlayer } from "../play/controls.js";
import { watchForBlockedCookies } from "../play/cookies.js";
import { Table } from "../play/table.js";
import { keepAndJudge, sendUnsentMoves } from "../play/unsent-moves.js";
import { showResultAtTheEnd } from "../result/result.js";
import { offerToStartAfresh } from "../shared-links/start-afresh.js";

const table = new Table(pageData("game"), keepAndJudge);
const link = pageData("link");

/** In another tab the game may have moved on, or the next player may have taken over. */
async function keepUp() {
  const asked = table.game;
  const now = await request(`/api/shared/${asked.code}`);
  if (now.trouble) return;
  if (!now.ok || now.body.name_id !== link.name_id || now.body.name !== link.name) return location.reload();
  const mine = await request(`/api/games/${asked.code}`);
  // A move made meanwhile is newer than this reply.
  if (mine.ok && table.game === asked) table.catchUp(mine.body);
}

listenToPlayer(table);
showResultAtTheEnd(table);
table.open();
whenMaybeStale(keepUp);
offerAppeals(table);
offerToStartAfresh(link);
watchForRefunds(table);
watchForBlockedCookies(table, pageData("had-cookies"));
sendUnsentMoves(table);
