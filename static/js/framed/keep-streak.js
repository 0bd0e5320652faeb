// Safari keeps a frame's cookies for only a week when the frame comes from another server than the page.

import { request } from "../common/http.js";

/** A script cannot see servers' addresses, so any other origin counts as another server. */
function mayBeForgotten() {
  if (!navigator.vendor.startsWith("Apple")) return false; // every browser on an iPhone is Safari inside
  try {
    return !top?.document;
  } catch {
    return true; // only a page of our own origin may be read
  }
}

/** The result and the stats have an offer of a recovery code, which this reveals. */
export async function offerToKeepStreak() {
  if (!mayBeForgotten()) return;
  const { ok, body } = await request("/api/progress");
  if (ok && !body.recovery_code_made_at) document.documentElement.dataset.forgetful = "";
}
