// Keeps one whole version of the site for offline play. The build defines RELEASE.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites share the origin, and so may another copy of Hunch.
const PREFIX = `hunch:${new URL(scope).pathname}:`;
const CACHE = PREFIX + RELEASE.version;

/** Stores every file of this version, or none: each must match its hash. */
async function install() {
  const downloads = Object.entries(RELEASE.files).map(async ([file, integrity]) => {
    // A file that is named by its bytes may come from the HTTP cache; any other may be stale there.
    const cache = /-[0-9a-f]{10}\./.test(file) ? "default" : "reload";
    const response = await fetch(file, { integrity, cache }).catch(() =>
      fetch(file, { integrity, cache: "reload" }),
    );
    // A copy forgets any redirect, which a page may not be served from.
    return /** @type {const} */ ([file, new Response(await response.blob(), response)]);
  });
  const files = await Promise.all(downloads);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
}

/** Returns the names of this site's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Deletes old versions but the last, whose files a tab that is still open may yet ask for. */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Answers from this version, then from the last one, then from the network.
 * @param {Request} request
 */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === scope ? "index.html" : address;
  for (const cacheName of [CACHE, ...(await ownCaches())]) {
    const cached = await caches.match(file, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) {
    event.respondWith(respond(request));
  }
});
