// The site's files that the app asks for by name.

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
    if (!response.ok) throw new Error(response.statusText);
    return await response.text();
  } catch (error) {
    if (attempt.signal.aborted) return new Promise(() => {});
    throw error;
  }
}
