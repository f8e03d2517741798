// When the offline copy is checked, and the switch from one version to the next.

import { checkOfflineCopy } from "./offline-copy.js";
import { activate, registered } from "./service-worker.js";

export { checkOfflineCopy };

/** Checks the offline copy now, and whenever it or the server's version may have changed. */
export async function watchForUpdates() {
  addEventListener("online", checkOfflineCopy);
  document.addEventListener("visibilitychange", () => document.hidden || checkOfflineCopy());
  try {
    // Another tab has switched to a new version. This one follows when its player says so.
    navigator.serviceWorker.addEventListener("controllerchange", checkOfflineCopy);
  } catch {
    // There are no service workers here, which the check reports.
  }
  await checkOfflineCopy();
}

/** Reloads into the newest version that is installed. */
export async function update() {
  const registration = await registered().catch(() => {});
  if (registration?.waiting) await activate(registration.waiting);
  location.reload();
}
