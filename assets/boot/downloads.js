// The site's files that the app asks for by name.

/** The latest attempt at each file. @type {Map<string, AbortController>} */
const attempts = new Map();

/**
 * Downloads a file as text. An earlier attempt at it is dropped, and never settles: the browser would
 * queue this one behind it.
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function download(name) {
  const attempt = new AbortController();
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
