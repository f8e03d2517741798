// Talks to the service worker, `sw.js`. Every wait here ends.

/** How long to wait, in ms: for a reply or a small file, and for the whole site to download. */
const [BRIEF, LONG] = [20_000, 300_000];

/**
 * @typedef {object} Copy A worker's reply, empty if it gave none.
 * @property {string} [version]
 * @property {boolean} [isWhole]
 * @property {string[]} [lacks] the language of each missing file, or "" for one that all need
 */

/** @type {Promise<boolean> | undefined} The latest switch from one worker to the next. */
let switching;

/**
 * Returns a promise that ends as another does, or fails if that takes too long.
 * @template T
 * @param {number} limit in ms
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
const within = (limit, promise) =>
  new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    setTimeout(reject, limit);
  });

/** Returns this site's registration, if it has one with a worker. */
export async function registered() {
  const found = await within(BRIEF, navigator.serviceWorker.getRegistration());
  // A site higher up the path may have a worker that covers this one.
  const isOurs = found?.scope === new URL(".", location.href).href;
  return isOurs && (found.active ?? found.waiting ?? found.installing) ? found : undefined;
}

/** Registers the worker, which starts its installation. */
export const register = () =>
  within(BRIEF, navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }));

/**
 * Sends a worker a message, and returns the state of its copy afterwards.
 * @param {ServiceWorker | null} worker
 * @param {"check" | "mend" | { needs: unknown[] }} message
 * @returns {Promise<Copy>}
 */
export async function tell(worker, message) {
  // A message would wake the outgoing worker, and Chromium then waits for it to go idle again.
  await switching;
  if (!worker || worker.state === "redundant") return {};
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // A worker that has been replaced will not reply.
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve({}));
  });
  worker.postMessage(message, [port2]);
  return within(message === "mend" ? LONG : BRIEF, reply).catch(() => ({}));
}

/**
 * Waits for a worker to reach a state, and tells whether it did.
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState} state
 * @returns {Promise<boolean>}
 */
function reaches(worker, state) {
  const change = new Promise((resolve) =>
    worker.addEventListener("statechange", () => {
      if ([state, "redundant"].includes(worker.state)) resolve(worker.state === state);
    }),
  );
  return within(LONG, change).catch(() => false);
}

/**
 * Installs the server's version if it is new. Returns false if that was tried and failed.
 * @param {ServiceWorkerRegistration} registration
 */
export async function install(registration) {
  if (!registration.installing && navigator.onLine) {
    await within(BRIEF, registration.update()).catch(() => {});
  }
  return !registration.installing || reaches(registration.installing, "installed");
}

/**
 * Makes a waiting worker the active one.
 * @param {ServiceWorker} worker
 */
export function activate(worker) {
  worker.postMessage("activate");
  return (switching = reaches(worker, "activated"));
}
