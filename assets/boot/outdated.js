// Finds out whether a file is missing because a newer version has been deployed over this one.

/** Returns the version that this page is of. */
export const ownVersion = () =>
  document.querySelector("meta[name=version]")?.getAttribute("content");

/** Tells the app if the server has another version than this page's. Never throws. */
export async function checkIfOutdated() {
  if (SITE.isOneFile) return;
  try {
    const served = await (await fetch("version.txt", { cache: "no-store" })).text();
    // A Wi-Fi sign-in page answers any request.
    if (/^[0-9a-f]+$/.test(served) && served !== ownVersion()) {
      dispatchEvent(new Event("hunch-outdated"));
    }
  } catch {
    // The connection is at fault, which the app says already.
  }
}
