// Starts the page. The build bundles this folder into one inline script, after
// wasm-bindgen's glue, and defines SITE.

import { fetchRest, load } from "./app.js";
import { ask } from "./coach.js";
import { fail } from "./failure.js";
import { handOver, hold, paint } from "./shell.js";
import { update, watchForUpdates } from "./updates.js";

/** Downloads the rest of the app, and then the offline copy, which would slow it down. */
async function fetchTheRemainder() {
  // If this fails, the download is tried again when the rest is first needed.
  await fetchRest().catch(() => {});
  // Without a service worker the game still plays, only not offline.
  await watchForUpdates().catch(() => {});
}

window.hunch = {
  start() {
    if (!SITE.isOneFile) setTimeout(fetchTheRemainder, 300);
    return handOver();
  },
  crashed(cause) {
    console.error(cause);
    fail("Something went wrong. Your saved games are safe: reload to carry on.");
  },
  ask,
  update,
  publicAddress: () =>
    location.protocol === "file:" ? SITE.publicAddress : location.origin + location.pathname,
  text: (name) => fetch(SITE.files[name]).then((response) => response.text()),
  file: (name) => SITE.files[name] ?? "",
};

addEventListener("keydown", hold);
addEventListener("click", hold);
load();
paint();
