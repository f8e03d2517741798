// Keeps one whole version of the site for offline play, and any other that an open tab still runs.
// The build defines RELEASE. `boot/offline-copy.js` decides when to mend and when to tidy.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const PAGE = `${scope}index.html`;
// Other sites share the origin, and so may another copy of Hunch.
const PREFIX = `hunch:${new URL(scope).pathname}:`;
const CACHE = PREFIX + RELEASE.version;
/** The cache that lists each tab's versions. They are written down as a frozen tab cannot answer. */
const TABS = `hunch-tabs:${new URL(scope).pathname}`;
/** The cache that lists the languages in use. A copy has the files of those and no others. */
const LANGUAGES = `hunch-languages:${new URL(scope).pathname}`;
/** How long downloads may go without a byte, in ms. A limit on the whole would fail a slow line. */
const STALL = 20_000;

/** @type {Promise<void> | undefined} */
let filling;

/**
 * Returns the file that an address names.
 * @param {string} url
 */
function fileAt(url) {
  const address = url.split(/[?#]/)[0];
  return address === scope ? PAGE : address;
}

/** Returns the versions that have a cache, newest first. */
async function versions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return names.map((name) => name.slice(PREFIX.length)).reverse();
}

/**
 * Returns the language that a file belongs to, or "" if every copy needs it.
 * @param {string} file
 */
function languageOf(file) {
  const language = file.split("-")[0];
  return RELEASE.languages.includes(language) ? language : "";
}

/** Returns the files that a copy of this version must have. */
async function wanted() {
  const notes = (await caches.has(LANGUAGES)) ? await (await caches.open(LANGUAGES)).keys() : [];
  const inUse = ["", ...notes.map((note) => note.url.split("?")[1])];
  return Object.keys(RELEASE.files).filter((file) => inUse.includes(languageOf(file)));
}

/** Returns those of them that are not in its cache. */
async function missing() {
  const stored = (await (await caches.open(CACHE)).keys()).map((request) => request.url);
  return (await wanted()).filter((file) => !stored.includes(scope + file));
}

/** Tells whether every file of this version is in its cache. */
function isWhole() {
  return missing().then(
    (files) => !files.length,
    () => false,
  );
}

/** Returns a signal that aborts once `feed` has gone uncalled for too long. */
function watchdog() {
  const controller = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const feed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL);
  };
  feed();
  return { signal: controller.signal, feed };
}

/**
 * Downloads a file, and throws unless it matches its hash. The `integrity` option would check that
 * too, but it hides the progress.
 * @param {string} file
 * @param {RequestCache} cache
 * @param {ReturnType<typeof watchdog>} watch
 */
async function download(file, cache, { signal, feed }) {
  const response = await fetch(file, { cache, signal });
  const reader = response.clone().body?.getReader();
  while (reader && !(await reader.read()).done) feed();
  const bytes = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...hash))}` !== RELEASE.files[file]) {
    throw new Error(`${file} is not the file of version ${RELEASE.version}.`);
  }
  // A copy forgets any redirect, which a page may not be served from.
  return new Response(bytes, response);
}

/** Stores every missing file of this version, or none. */
async function fill() {
  const files = await missing();
  const watch = watchdog();
  const downloads = files.map((file) => {
    const afresh = () => download(file, "reload", watch);
    // A file that is named by its bytes may come from the HTTP cache; any other may be stale there.
    return /-[0-9a-f]{10}\./.test(file) ? download(file, "default", watch).catch(afresh) : afresh();
  });
  const responses = await Promise.all(downloads);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/**
 * Notes the versions that one tab needs, then deletes those that no open tab does.
 * @param {Client} sender
 * @param {string[]} needs
 */
async function tidy(sender, needs) {
  const [stored, notes] = [await versions(), await caches.open(TABS)];
  /** @type {(tab: Client) => string} */
  const key = (tab) => `${scope}?${encodeURIComponent(tab.id)}`;
  await notes.put(key(sender), new Response(JSON.stringify(needs)));
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = clients.filter((client) => fileAt(client.url) === PAGE).map(key);
  const kept = [RELEASE.version];
  for (const tab of tabs) {
    const note = await notes.match(tab);
    // A tab that has not said may run any version that is stored now, but no later one.
    if (!note) await notes.put(tab, new Response(JSON.stringify(stored)));
    kept.push(...(note ? await note.json() : stored));
  }
  for (const { url } of await notes.keys()) if (!tabs.includes(url)) await notes.delete(url);
  // No tab knows yet of a version that is being installed.
  if (worker.registration.installing) return;
  for (const version of stored) if (!kept.includes(version)) await caches.delete(PREFIX + version);
}

/**
 * Returns a file from this version, or else from the newest that has it.
 * @param {string} file
 */
async function cached(file) {
  for (const version of [RELEASE.version, ...(await versions())]) {
    const response = await caches.match(file, { cacheName: PREFIX + version });
    if (response) return response;
  }
}

/**
 * Answers from the caches, then from the network.
 * @param {Request} request
 */
async function respond(request) {
  const file = fileAt(request.url);
  const copy = await cached(file).catch(() => {});
  if (file !== PAGE) return copy ?? fetch(request);
  if (copy && (await isWhole())) return copy;
  // The page of a damaged copy may need a file that the server no longer has, and so never start.
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  return fresh.ok ? fresh : (copy ?? fresh);
}

/**
 * Does what a page asks, and replies with this version and the languages that its copy lacks.
 * @param {ExtendableMessageEvent} event
 */
async function obey({ data, source, ports }) {
  try {
    if (data === "activate") await worker.skipWaiting();
    if (data === "mend") await (filling ??= fill().finally(() => (filling = undefined)));
    if (data.needs) await tidy(/** @type {Client} */ (source), data.needs);
  } catch {
    // The reply says what came of it.
  }
  const lacks = await missing().then(
    (files) => files.map(languageOf),
    () => [""],
  );
  ports[0]?.postMessage({ version: RELEASE.version, isWhole: !lacks.length, lacks });
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) {
    event.respondWith(respond(request));
  }
});
