// Talking to the server, over connections that may be slow or lost.

import { pause } from "./dom.js";

export const TIMEOUT_MS = 8000;
const LONGEST_WAIT_MS = 8000;

/** @typedef {{status: number, ok: boolean, body: any}} Reply */

export function browserZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/**
 * One request: a POST if it has a body, else a GET. Throws if no JSON comes back.
 * @param {string} url
 * @param {unknown} [body]
 * @returns {Promise<Reply & {retryAfter: number}>}
 */
export async function request(url, body) {
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { Accept: "application/json", "Content-Type": "application/json", "Time-Zone": browserZone() },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  return { status: response.status, ok: response.ok, body: await response.json(), retryAfter };
}

/**
 * Repeat a request until the server answers it. Only for those that are safe to send twice.
 * @param {string} url
 * @param {unknown} [body]
 * @param {() => void} [onRetry]
 * @returns {Promise<Reply>}
 */
export async function requestUntilAnswered(url, body, onRetry) {
  for (let wait = 500; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const reply = await request(url, body).catch(() => null);
    if (reply && reply.status < 500 && reply.status !== 429) return reply;
    onRetry?.();
    const backOnline = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    await Promise.race([pause(Math.max(wait, 1000 * (reply?.retryAfter ?? 0))), backOnline]);
  }
}
