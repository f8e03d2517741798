// Keeps the browser's offer to install Hunch, which may come before the app does.

/** @type {{ prompt(): Promise<unknown> } | undefined} */
let offer;

/** @type {(next: typeof offer) => void} Notes the offer, and has the app draw it. */
function keep(next) {
  offer = next;
  setTimeout(() => dispatchEvent(new Event("hunch-install")));
}

/** Listens for the offer. */
export function awaitOffer() {
  addEventListener("beforeinstallprompt", (event) => keep(/** @type {any} */ (event)));
}

/** Tells whether the page runs as an installed app, or is an edition that cannot be one. */
export const needsNoInstall = () =>
  SITE.isOneFile ||
  matchMedia("(display-mode: standalone)").matches ||
  // An app on an iOS Home Screen may say so only here.
  ("standalone" in navigator && !!navigator.standalone);

/** Tells whether there is an offer. */
export const canInstall = () => !!offer;

/** Takes the offer up. It can be used only once. */
export function install() {
  offer?.prompt().catch(() => {});
  keep(undefined);
}
