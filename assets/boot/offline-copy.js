// Checks and mends the offline copy, and tells the app what it finds.

import { languagesInUse } from "./downloads.js";
import { ownVersion } from "./outdated.js";
import { activate, install, register, registered, tell } from "./service-worker.js";
import { storedSettings } from "./stored.js";

/** The shortest and longest waits before another try, in ms. */
const [FIRST_WAIT, LAST_WAIT] = [2000, 600_000];

let wait = FIRST_WAIT;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * Tells the app whether it can be played offline.
 * @param {"ready" | "preparing" | "failed" | "unsupported"} detail
 */
function report(detail) {
  dispatchEvent(new CustomEvent("hunch-offline", { detail }));
}

/**
 * Tells whether a copy has all that the player's present languages need.
 * @param {import("./service-worker.js").Copy} copy
 */
function isReady({ isWhole, lacks = [""] }) {
  const needed = ["", ...["language", "words-in"].map((key) => storedSettings().get(key))];
  return isWhole || !lacks.some((language) => needed.includes(language));
}

/**
 * Has a worker download what its copy lacks, and returns the copy's state.
 * @param {ServiceWorker | null} worker
 * @param {typeof report} [progress] told as soon as the copy is known to be whole or not
 */
async function mend(worker, progress) {
  let copy = await tell(worker, "check");
  progress?.(isReady(copy) ? "ready" : "preparing");
  if (copy.version && !copy.isWhole) copy = await tell(worker, "mend");
  if (isReady(copy)) progress?.("ready");
  return copy;
}

/**
 * Makes the copy whole, offers any newer version, and has unused ones deleted. Returns false if
 * something is left to try again.
 * @param {ServiceWorkerRegistration} registration
 */
async function maintain(registration) {
  const own = ownVersion();
  const [isInstalled, current] = await Promise.all([
    install(registration),
    mend(registration.active, report),
  ]);
  const { waiting } = registration;
  const next = await mend(waiting);
  // A damaged copy cannot be mended once the server has moved on, so the new one takes its place.
  if (!current.isWhole && next.isWhole && waiting?.state === "installed") await activate(waiting);
  // Tidying would delete a waiting version that has not given its name.
  const canTidy = !registration.waiting || (registration.waiting === waiting && next.version);
  const active = await tell(
    registration.active,
    canTidy ? { needs: [own, next.version] } : "check",
  );
  report(isReady(active) ? "ready" : "failed");
  // A page that went round the worker, as on a forced reload, may be newer than the active copy.
  const newest = next.isWhole ? next : navigator.serviceWorker.controller && active;
  if (newest?.isWhole && newest.version !== own) dispatchEvent(new Event("hunch-update"));
  return !!active.isWhole && isInstalled && (!next.version || !!next.isWhole);
}

/**
 * Checks again once a version is installed, even if the browser or another tab asked for it.
 * @this {ServiceWorkerRegistration}
 */
function followInstall() {
  const worker = this.installing;
  if (!worker) return;
  // A hidden tab checks when it comes back, and so keeps out of the way of the one in view.
  worker.onstatechange = () =>
    worker.state === "installed" && !document.hidden && checkOfflineCopy();
}

/** Notes the languages in use where every version's worker looks, so that each copy has them. */
async function noteLanguages() {
  if (!languagesInUse.size) return;
  const notes = await caches.open(`hunch-languages:${new URL(".", location.href).pathname}`);
  for (const language of languagesInUse) await notes.put(`?${language}`, new Response());
}

/** Makes one try at a whole copy. Returns false if another is needed. */
async function attempt() {
  try {
    if (navigator.serviceWorker) {
      await noteLanguages();
      let registration = await registered();
      if (!registration) report("preparing");
      // What blocks workers by replacing `register` may give nothing back.
      registration ??= await register();
      if (registration) {
        registration.onupdatefound = followInstall;
        return await maintain(registration);
      }
    }
  } catch (error) {
    const isBlocked = /SecurityError|NotSupportedError/.test(String(error));
    if (!isBlocked) return (report("failed"), false);
  }
  report("unsupported");
  return true;
}

/** Checks the copy now and mends it, then tries again ever more slowly if need be. Never throws. */
export async function checkOfflineCopy() {
  const isDone = await attempt();
  clearTimeout(retry);
  if (!isDone) retry = setTimeout(checkOfflineCopy, wait);
  wait = isDone ? FIRST_WAIT : Math.min(2 * wait, LAST_WAIT);
}
