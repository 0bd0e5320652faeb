// A link to a board that is not out in the site's zone may be out in the visitor's, which only a script can tell.

import { currentPath } from "../common/address.js";
import { request } from "../common/http.js";

const path = currentPath();
const reply = await request(path === "/" ? "/api/today" : path.replace("/play/", "/api/games/"));
if (reply.ok && !history.state?.redrawn) {
  history.replaceState({ redrawn: true }, "");
  location.reload();
}
