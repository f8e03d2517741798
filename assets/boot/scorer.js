// Fetches the small module that gives a newcomer's first clues while the app is on its way.

import { firstWords } from "./languages.js";
import { parsed } from "./parsed.js";

/**
 * Returns a guess and its clue for each of the guesses at an address, as far as they can be scored.
 * @typedef {(hash: string, guesses: string[]) => string[][]} Score
 */

/** @returns {Promise<Score>} the scorer, once it and its words have come */
export async function loadScorer() {
  // The rest of the page comes first, as the first letter waits for it.
  await parsed;
  const module = scorer();
  const loading = module({ module_or_path: SITE.files["scorer.wasm"] });
  const [words = ""] = await Promise.all([firstWords.list, loading]);
  return (hash, guesses) => {
    const now = new Date();
    const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    const lines = module.score(hash, today, guesses.join("\n"), firstWords.language, words);
    return (lines.match(/.+/g) ?? []).map((line) => line.split(" "));
  };
}
