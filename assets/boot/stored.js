// A glance at the saves, before the app is there to read them. It reports blocked storage.

/** Returns the player's settings. */
export function storedSettings() {
  try {
    return new URLSearchParams(localStorage.getItem(`${SITE.prefix}settings`) ?? "");
  } catch {
    return new URLSearchParams();
  }
}

/** Tells whether the site has stored nothing in this browser. */
export function hasNothingStored() {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith(SITE.prefix));
  } catch {
    return true;
  }
}
