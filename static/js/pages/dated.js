// The archive and the stats.

import { tellOfRefunds } from "../appeals/refunds.js";
import { find, pageData } from "../common/dom.js";
import { browserZone } from "../common/http.js";
import { refresh, stayCurrent } from "../progress/stay-current.js";

stayCurrent();
if (pageData("drawn-for").zone !== browserZone()) await refresh();
find("main").classList.remove("may-be-early");
tellOfRefunds();
