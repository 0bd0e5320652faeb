// Talking to the server, and telling apart the reasons why it may not answer.

import { address } from "./address.js";
import { pause } from "./dom.js";
import { tellOtherTabs } from "./tabs.js";
import { hideToast, showToast } from "./toast.js";

const TIMEOUT_MS = 8000;
const LONGEST_WAIT_MS = 8000;
// A 500 is a fault in our code, which waiting seldom mends. Any other trouble is waited out.
const MOST_FAULTS = 5;

const TROUBLES = {
  offline: "No connection.",
  server: "The site is having trouble.",
  busy: "The site is busy.",
  sign_in: "You need to sign in again.",
};

/**
 * @typedef {object} Reply
 * @property {number} status 0 if nothing came back.
 * @property {boolean} ok
 * @property {any} body Unless `ok`, its `detail` is a sentence to show.
 * @property {keyof typeof TROUBLES} [trouble] Why the request got no answer. It may have been carried out even so.
 * @property {number} retryAfter In seconds.
 *
 * @callback OnRetry
 * @param {string} reason The trouble, as a short sentence.
 * @returns {void}
 */

export function browserZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/**
 * One request: a POST if it has a body, else a GET. Whatever befalls it, there is a Reply.
 * @param {string} path
 * @param {unknown} [sent]
 * @param {(text: string) => any} [read] Makes the body. Text that is not ours must give null, or throw.
 * @returns {Promise<Reply>}
 */
export async function request(path, sent, read = JSON.parse) {
  let response, text;
  try {
    response = await fetch(address(path), {
      method: sent === undefined ? "GET" : "POST",
      headers: { Accept: "application/json", "Content-Type": "application/json", "Time-Zone": browserZone() },
      body: JSON.stringify(sent),
      // Following a proxy's redirect to another site would fail just as a lost connection does.
      redirect: "manual",
      // A browser too old to have this is not offline.
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    text = await response.text();
  } catch {
    const detail = `${TROUBLES.offline} Check it, and try again.`;
    return { status: 0, ok: false, body: { detail }, trouble: "offline", retryAfter: 0 };
  }
  const { ok, status, headers } = response;
  const ours = ourBody(ok, text, read);
  const trouble = troubleOf(status, !!ours);
  if (trouble === "sign_in") showToast(TROUBLES.sign_in, "Reload", () => location.reload());
  if (!trouble) hideToast(TROUBLES.sign_in);
  if (!trouble && sent !== undefined) tellOtherTabs();
  const advice = trouble === "sign_in" ? "Reload the page to do so." : "Try again in a moment.";
  const body = ours ?? { detail: `${TROUBLES[trouble ?? "server"]} ${advice}` };
  return { status, ok: ok && !trouble, body, trouble, retryAfter: Number(headers.get("Retry-After")) || 0 };
}

/**
 * Null if something else answered in the site's place. Every refusal of ours is JSON with a `detail`.
 * @param {boolean} ok
 * @param {string} text
 * @param {(text: string) => any} read
 */
function ourBody(ok, text, read) {
  try {
    const body = ok ? read(text) : JSON.parse(text);
    return ok || body.detail ? body : null;
  } catch {
    return null;
  }
}

/**
 * @param {number} status
 * @param {boolean} ours
 * @returns {Reply["trouble"]}
 */
function troubleOf(status, ours) {
  if (status === 429) return "busy";
  // A network that wants a sign-in answers 511. A proxy with no site behind it may answer 404.
  if (status === 511) return "sign_in";
  if (status >= 500 || (status === 404 && !ours)) return "server";
  return ours ? undefined : "sign_in";
}

/**
 * Repeat a request until the server answers it, or plainly cannot. Only for those that are safe to send twice.
 * @param {string} path
 * @param {unknown} [sent]
 * @param {OnRetry} [onRetry]
 * @param {(text: string) => any} [read]
 * @returns {Promise<Reply>}
 */
export async function requestUntilAnswered(path, sent, onRetry, read) {
  let faults = 0;
  for (let wait = 500; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const reply = await request(path, sent, read);
    if (reply.status === 500) faults++;
    if (!reply.trouble || faults === MOST_FAULTS) return reply;
    onRetry?.(TROUBLES[reply.trouble]);
    const backOnline = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    await Promise.race([pause(Math.max(wait, 1000 * reply.retryAfter)), backOnline]);
  }
}
