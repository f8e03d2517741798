// Which languages the page is about to need, and their files, which download beside the app.

import { download, isOnDisk } from "./downloads.js";
import { parsed } from "./parsed.js";
import { hasNothingStored, storedSettings } from "./stored.js";

/** The milliseconds for which anything waits for a language, before it goes on without. */
const PATIENCE = 4000;

/** The language to begin in, if this is a first visit: the browser's, or else the site's own. */
export const firstLanguage = hasNothingStored()
  ? (navigator.languages
      .map((tag) => tag.split("-")[0].toLowerCase())
      .find((code) => SITE.offered.includes(code)) ?? SITE.language)
  : undefined;

// An empty address can only mean the daily puzzle for a newcomer. To name it at once lets the painted
// board give its clues, and keep to its day.
if (firstLanguage && /^#?\/?$/.test(location.hash)) {
  const series = firstLanguage === "en" ? SITE.games[0] : `${SITE.games[0]}/${firstLanguage}`;
  history.replaceState(history.state, "", `#/${series}/daily`);
}

/** @type {(setting: string) => string} */
const chosen = (setting) => firstLanguage ?? storedSettings().get(setting) ?? "en";

/** The language that the page speaks. */
export const pageLanguage = SITE.files[`${chosen("language")}-shell.json`]
  ? chosen("language")
  : "en";

/** Returns the address from its `#` on, or if that has results, the address of the daily that it opens. */
export const openedAddress = () =>
  location.hash.replace(
    /^#\/results\/([a-z][\w-]*?)_\d+-/,
    (_, series) => `#/${series.replaceAll("_", "/")}/daily/`,
  );

/** Returns the language of the words at the address, as far as a glance at it tells. */
export function wordsLanguage() {
  const [, , page = "", token = ""] = openedAddress().split("/");
  if (page === "daily") return "en";
  if (token.toLowerCase().startsWith("daily")) return page.toLowerCase();
  if (!page) return chosen("words-in");
  try {
    const query = atob(
      token
        .replace(/[^\w-].*/, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    return (page !== "challenge" && /(?:^|&)lang=(\w+)/.exec(query)?.[1]) || "en";
  } catch {
    return "en";
  }
}

/** The text of each file that came early. @type {Map<string, string>} */
const early = new Map();

/** @type {(name: string) => Promise<string | undefined>} Downloads a file, if there is one. */
const fetchEarly = async (name) =>
  SITE.files[name] && !isOnDisk ? early.set(name, await download(name)).get(name) : undefined;

/** @type {(work: Promise<unknown>) => Promise<unknown>} Settles with some work, or gives it up. */
export const patiently = (work) =>
  Promise.race([work.catch(() => {}), new Promise((done) => setTimeout(done, PATIENCE))]);

/**
 * Hands over a file that came early. A second request for it is a real one.
 * @param {string} name
 */
export function takeEarly(name) {
  const text = early.get(name);
  early.delete(name);
  return text;
}

/** What is said and painted before the app is live. @type {Shell} */
export let shell = SITE.said;

/** Settles once that is in the page's language, or cannot be. */
export const translated = patiently(
  fetchEarly(`${pageLanguage}-shell.json`).then((json) => json && (shell = JSON.parse(json))),
);

/** The five-letter English words, which the app cannot start without. They let the page come first. */
export const usualWords = parsed.then(() => fetchEarly("words-5.txt"));

/** The language of the words at the address that the page opened at, and its five-letter list. */
export const firstWords = {
  language: wordsLanguage(),
  list: wordsLanguage() === "en" ? usualWords : fetchEarly(`${wordsLanguage()}-words-5.txt`),
};

/** Settles once the catalogue and the words have come, or have failed to. */
export const fetched = Promise.allSettled([
  fetchEarly(`${pageLanguage}-catalogue.txt`),
  firstWords.list,
]);

/** Keeps the page from naming itself in another language than it is about to speak. */
export function nameLanguage() {
  if (document.documentElement.lang === pageLanguage) return;
  document.documentElement.lang = pageLanguage;
  document.title = SITE.name;
}

/** Returns the region of the browser's language, such as US. A browser may give a malformed tag. */
export function region() {
  try {
    return new Intl.Locale(navigator.language).maximize().region;
  } catch {
    return undefined;
  }
}
