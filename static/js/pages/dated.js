// The archive and the stats.

import { tellOfRefunds } from "../appeals/refunds.js";
import { pageData } from "../common/dom.js";
import { stayCurrent } from "../progress/stay-current.js";

// A refund is told once, so not on a page that is about to be drawn again.
if (await stayCurrent(pageData("drawn-for"))) tellOfRefunds();
