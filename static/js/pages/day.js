// The page for a day's board.

import { offerAppeals } from "../appeals/appeals.js";
import { watchForRefunds } from "../appeals/refunds.js";
import { pageData } from "../common/dom.js";
import { confirmDate, keepUp } from "../play/catch-up.js";
import { listenToPlayer } from "../play/controls.js";
import { watchForBlockedCookies } from "../play/cookies.js";
import { GamePage } from "../play/game-page.js";
import { keepAndJudge, sendUnsentMoves } from "../play/unsent.js";
import { offerToPair } from "../progress/pairing-offer.js";
import { showResultAtTheEnd } from "../result/result.js";

const page = new GamePage(pageData("game"), keepAndJudge);
const calendar = pageData("calendar");

offerToPair();
listenToPlayer(page);
showResultAtTheEnd(page);
await confirmDate(page, calendar);
page.open();
keepUp(page, calendar);
offerAppeals(page);
watchForRefunds(page, !pageData("first-visit"));
watchForBlockedCookies(page, pageData("had-cookies"));
sendUnsentMoves(page);
