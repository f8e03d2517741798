// Starts the page. The build bundles this folder into one inline script, after
// wasm-bindgen's glue, and defines SITE.

import { load } from "./app.js";
import { ask } from "./coach.js";
import { fail } from "./failure.js";
import { handOver, standIn } from "./shell.js";
import { update, watchForUpdates } from "./updates.js";

window.hunch = {
  start() {
    // The offline copy waits, so that it does not slow the first guess. The game plays without it.
    if (SITE.hasOfflineCopy) setTimeout(() => watchForUpdates().catch(() => {}), 300);
    return handOver();
  },
  crashed(cause) {
    console.error(cause);
    fail("crash");
  },
  ask,
  update,
  publicAddress: () =>
    location.protocol === "file:" ? SITE.publicAddress : location.origin + location.pathname,
  text: (name) => fetch(SITE.files[name]).then((response) => response.text()),
  file: (name) => SITE.files[name],
};

load();
standIn();
