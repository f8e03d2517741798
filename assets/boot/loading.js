// What the player is told while the app is on its way.

/** The milliseconds after which a download is said to be slow. */
const PATIENCE = 12_000;

/** Puts a word in place of a screen that cannot be painted without the app. */
export function sayLoading() {
  const status = Object.assign(document.createElement("p"), { className: "failure muted" });
  status.setAttribute("role", "status");
  status.textContent = SITE.failures.loading;
  document.getElementById("app")?.replaceChildren(status);
}

/**
 * Offers Retry if the app is slow to come. It goes on downloading meanwhile.
 * @param {AbortSignal} arrived
 */
export function watchForDelay(arrived) {
  const notice = Object.assign(document.createElement("div"), { className: "notice slow" });
  const cause = Object.assign(document.createElement("p"), { textContent: SITE.failures.slow });
  const retry = Object.assign(document.createElement("button"), { className: "quiet" });
  cause.setAttribute("role", "alert");
  retry.textContent = SITE.failures.retry;
  retry.onclick = () => location.reload();
  notice.append(cause, retry);
  const timer = setTimeout(() => document.body.append(notice), PATIENCE);
  arrived.addEventListener("abort", () => (clearTimeout(timer), notice.remove()));
}
