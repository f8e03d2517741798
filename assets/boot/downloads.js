// The site's files that the app asks for by name.

import { checkIfOutdated } from "./outdated.js";

/** Whether the page was opened from disk, where a browser lets it fetch none of its files. */
export const isOnDisk = location.protocol === "file:" && !SITE.isOneFile;

/** The latest attempt at each file. @type {Map<string, AbortController>} */
const attempts = new Map();

/** The languages whose files this page has asked for. @type {Set<string>} */
export const languagesInUse = new Set();
let announce = () => {};

/**
 * Has a function called each time that another language comes into use.
 * @param {() => void} listener
 */
export function onNewLanguage(listener) {
  announce = listener;
}

/**
 * Downloads a file as text. An earlier attempt at it is dropped, and never settles: the browser
 * would queue this one behind it.
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function download(name) {
  const [attempt, language] = [new AbortController(), /^([a-z]{2,3})-/.exec(name)?.[1]];
  if (language && !languagesInUse.has(language)) {
    languagesInUse.add(language);
    announce();
  }
  attempts.get(name)?.abort();
  attempts.set(name, attempt);
  try {
    const response = await fetch(SITE.files[name], { signal: attempt.signal });
    // Some hosts answer with the site's page when they lack a file.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (response.ok && !isPage) return await response.text();
    await checkIfOutdated();
    throw new Error(`The server did not send ${name}.`);
  } catch (error) {
    if (attempt.signal.aborted) return new Promise(() => {});
    throw error;
  }
}
