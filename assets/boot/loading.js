// What the player is told while the app is on its way.

import { announcement, element, reloadButton } from "./element.js";

/** The milliseconds after which a download is said to be slow. */
const PATIENCE = 12_000;

/** Puts a word in place of a screen that cannot be painted without the app. */
export function sayLoading() {
  const status = announcement("status", "failure muted", SITE.failures.loading);
  document.getElementById("app")?.replaceChildren(status);
}

/**
 * Offers Retry if the app is slow to come. It goes on downloading meanwhile.
 * @param {AbortSignal} arrived
 */
export function watchForDelay(arrived) {
  const cause = announcement("alert", "", SITE.failures.slow);
  const notice = element("div", "notice slow", cause, reloadButton("quiet", SITE.failures.retry));
  const timer = setTimeout(() => document.body.append(notice), PATIENCE);
  arrived.addEventListener("abort", () => (clearTimeout(timer), notice.remove()));
}
