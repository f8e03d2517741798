// Fetches the small module that gives a newcomer's first clues while the app is on its way.

import { firstWords } from "./languages.js";
import { parsed } from "./parsed.js";

/**
 * Scores the guesses at an address on a date, as far as it can. Each turn is a guess and its clue.
 * @typedef {(hash: string, date: string, guesses: string[]) => Scored} Score
 * @typedef {{ turns: string[][], isOver: boolean }} Scored
 */

/** @returns {Promise<Score>} the scorer, once it and its words have come */
export async function loadScorer() {
  // The rest of the page comes first, as the first letter waits for it.
  await parsed;
  const module = scorer();
  const loading = module({ module_or_path: SITE.files["scorer.wasm"] });
  const [words = ""] = await Promise.all([firstWords.list, loading]);
  return (hash, date, guesses) => {
    const scored = module.score(hash, date, guesses.join("\n"), firstWords.language, words);
    const [status, ...turns] = (scored ?? "").split("\n");
    return {
      turns: turns.map((turn) => turn.split(" ")),
      isOver: ["won", "lost"].includes(status),
    };
  };
}
