// Starts the page. The build bundles this folder into one inline script, after
// wasm-bindgen's glue, and defines SITE.

import { load } from "./app.js";
import { ask } from "./coach.js";
import { fail } from "./failure.js";
import { handOver, hold, paint } from "./shell.js";
import { update, watchForUpdates } from "./updates.js";

window.hunch = {
  start() {
    // Without a service worker the game still plays, only not offline.
    if (!SITE.isOneFile) setTimeout(() => watchForUpdates().catch(() => {}), 300);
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
