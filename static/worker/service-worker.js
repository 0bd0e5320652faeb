// Shows the offline page when a page cannot be fetched, and does nothing else.
// It stores only that page's files, so it can serve no stale board and keep nothing personal.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Sites under one host name share their caches, so each name begins with the base path.
const OURS = OFFLINE.base ? `${OFFLINE.base} ` : "crumble-";
const CACHE = `${OURS}offline-${OFFLINE.version}`;

async function storeFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(OFFLINE.files);
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  // The browser then asks for a page itself, without waiting for this script to wake.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {() => Response | Promise<Response | undefined>} fallback
 */
async function fetchOr(event, fallback) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return (await fallback()) ?? Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(storeFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET" || path.startsWith(`${OFFLINE.base}/api/`)) return;
  const page = () => new Response(OFFLINE.page, { headers: OFFLINE.headers });
  const file = () => caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (request.mode === "navigate") event.respondWith(fetchOr(event, page));
  else if (OFFLINE.files.includes(path)) event.respondWith(fetchOr(event, file));
});
