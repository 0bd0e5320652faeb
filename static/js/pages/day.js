// The page for a day's board.

import { offerAppeals } from "../appeals/appeals.js";
import { watchForRefunds } from "../appeals/refunds.js";
import { pageData } from "../common/dom.js";
import { confirmDate, keepUp } from "../play/catch-up.js";
import { listenToPlayer } from "../play/controls.js";
import { judgeDay } from "../play/judges.js";
import { Table } from "../play/table.js";
import { showResultAtTheEnd } from "../result/result.js";

const table = new Table(pageData("game"), judgeDay);
const calendar = pageData("calendar");

listenToPlayer(table);
showResultAtTheEnd(table);
await confirmDate(table, calendar);
table.open();
keepUp(table, calendar);
offerAppeals(table);
watchForRefunds(table);
if (!navigator.cookieEnabled)
  table.say("refused", "Allow cookies for this site, or your game cannot be kept.");
