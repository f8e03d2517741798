// Keeps what was entered on the painted boards through a reload, until an app has played it.

/** @typedef {ReturnType<Window["hunch"]["start"]>} Entries */

const KEY = `${SITE.prefix}entered`;

/** @type {Entries | undefined} */
let earlier;

/** Returns what was entered before this load of the page, and has not been played. */
export function carried() {
  try {
    return (earlier ??= JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
  } catch {
    return [];
  }
}

/**
 * Leaves some entries for the next load of this tab.
 * @param {Entries} entries
 */
export function carry(entries) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(entries));
  } catch {
    // The app reports blocked storage once it is live.
  }
}
