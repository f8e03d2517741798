// What the player is told while the app is on its way.

import { announcement, element, reloadButton } from "./element.js";
import { shell } from "./languages.js";

/** The milliseconds after which a download is said to be slow. */
const PATIENCE = 12_000;

/** Puts a word in place of a screen that cannot be painted without the app. */
export function sayLoading() {
  const status = announcement("status", "failure muted", shell.failures.loading);
  document.getElementById("app")?.replaceChildren(status);
}

/**
 * Offers Retry if the app is slow to come. It goes on downloading meanwhile.
 * @param {AbortSignal} arrived
 */
export function watchForDelay(arrived) {
  const timer = setTimeout(() => {
    const cause = announcement("alert", "", shell.failures.slow);
    const retry = reloadButton("quiet", shell.failures.retry);
    const notice = element("div", "notice slow", cause, retry);
    document.body.append(notice);
    arrived.addEventListener("abort", () => notice.remove());
  }, PATIENCE);
  arrived.addEventListener("abort", () => clearTimeout(timer));
}
