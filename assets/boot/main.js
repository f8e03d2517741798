// Starts the page. The build bundles this folder into one inline script, after
// wasm-bindgen's glue, and defines SITE.

import { load } from "./app.js";
import { ask, stopCoach } from "./coach.js";
import { keepCommas } from "./commas.js";
import { download, onNewLanguage } from "./downloads.js";
import { fail } from "./failure.js";
import { awaitOffer, canInstall, install, needsNoInstall } from "./install.js";
import { firstLanguage, nameLanguage, region, takeEarly } from "./languages.js";
import { handOver, standIn } from "./shell.js";
import { play } from "./sound.js";
import { matchTitleBar, paintTheme } from "./theme.js";
import { keepTextCurrent } from "./translation.js";
import { checkOfflineCopy, update, watchForUpdates } from "./updates.js";

window.hunch = {
  start() {
    // The offline copy waits, so that it does not slow the first guess. The game plays without it.
    if (SITE.hasOfflineCopy) setTimeout(watchForUpdates, 300);
    if (SITE.hasOfflineCopy) onNewLanguage(checkOfflineCopy);
    keepTextCurrent(document.body);
    return handOver();
  },
  crashed(cause) {
    console.error(cause);
    fail("crash");
  },
  checkOfflineCopy() {
    if (SITE.hasOfflineCopy) return void checkOfflineCopy();
    const detail = SITE.isOneFile ? "ready" : "unsupported";
    setTimeout(() => dispatchEvent(new CustomEvent("hunch-offline", { detail })));
  },
  ask,
  stopCoach,
  // Asking for a colour lays the page out, so it waits until the app has made all its changes.
  matchTitleBar: () => void requestAnimationFrame(matchTitleBar),
  play,
  needsNoInstall,
  canInstall,
  install,
  update,
  publicAddress: () =>
    location.protocol === "file:" ? SITE.publicAddress : location.origin + location.pathname,
  text: download,
  takeEarly,
  firstLanguage: () => firstLanguage,
  region,
  file: (name) => SITE.files[name],
};

load();
paintTheme();
nameLanguage();
keepCommas();
awaitOffer();
standIn();
