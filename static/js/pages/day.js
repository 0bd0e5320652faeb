// The page for a day's board.

import { offerAppeals } from "../appeals/appeals.js";
import { watchForRefunds } from "../appeals/refunds.js";
import { pageData } from "../common/dom.js";
import { confirmDate, keepUp } from "../play/catch-up.js";
import { listenToPlayer } from "../play/controls.js";
import { watchForBlockedCookies } from "../play/cookies.js";
import { Table } from "../play/table.js";
import { keepAndJudge, sendUnsentMoves } from "../play/unsent-moves.js";
import { offerToLink } from "../progress/link-offer.js";
import { showResultAtTheEnd } from "../result/result.js";

const table = new Table(pageData("game"), keepAndJudge);
const calendar = pageData("calendar");

offerToLink();
listenToPlayer(table);
showResultAtTheEnd(table);
await confirmDate(table, calendar);
table.open();
keepUp(table, calendar);
offerAppeals(table);
watchForRefunds(table);
watchForBlockedCookies(table, pageData("had-cookies"));
sendUnsentMoves(table);
