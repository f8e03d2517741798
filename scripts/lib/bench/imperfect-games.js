// Seeded games by a player who usually follows the clues, and never picks the best way to.

import fs from "node:fs";

/** @typedef {"words" | "pegs"} Kind */

const TURNS = { words: 6, pegs: 10 };
/** How often a guess ignores the clues. */
const CARELESS = 0.25;

/**
 * Returns a text that is equal for two secrets exactly when a guess gets the same clue from both.
 * @param {Kind} kind
 * @param {string} guess
 * @param {string} secret
 */
function clue(kind, guess, secret) {
  const spare = [...secret].filter((symbol, at) => symbol !== guess[at]);
  const marks = [...guess].map((symbol, at) => {
    if (symbol === secret[at]) return 2;
    return spare.includes(symbol) ? spare.splice(spare.indexOf(symbol), 1).length : 0;
  });
  return (kind === "pegs" ? marks.sort() : marks).join("");
}

/**
 * Returns every secret of a game: the words of one list that need no folding, or the codes of the
 * default size.
 * @param {Kind} kind
 * @param {number} length
 * @param {string} language
 */
function secretsOf(kind, length, language) {
  if (kind === "words") {
    const folder = language === "en" ? "assets/words" : `assets/languages/${language}`;
    const words = fs.readFileSync(`${folder}/secrets-${length}.txt`, "utf8").split("\n");
    return words.filter((word) => (language === "de" ? /^[a-zäöü]+$/ : /^[a-z]+$/).test(word));
  }
  return Array.from({ length: 6 ** 4 }, (_, code) => code.toString(6).padStart(4, "0"));
}

/**
 * Returns some games, the same ones each time.
 * @param {Kind} kind
 * @param {number} count
 * @param {number} [length] of a word
 * @param {string} [language] of a word
 */
export function imperfectGames(kind, count, length = 5, language = "en") {
  let seed = 20_261_225;
  const random = () => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
  const pick = (/** @type {string[]} */ codes) => codes[Math.floor(random() * codes.length)];
  const all = secretsOf(kind, length, language);
  return Array.from({ length: count }, () => {
    const [secret, guesses] = [pick(all), /** @type {string[]} */ ([])];
    let left = all;
    while (guesses.length < TURNS[kind] && guesses.at(-1) !== secret) {
      const guess = pick(random() < CARELESS ? all : left);
      if (!guesses.includes(guess)) guesses.push(guess);
      left = left.filter((other) => clue(kind, guess, other) === clue(kind, guess, secret));
    }
    return { secret, guesses, settings: `lang=${language}` };
  });
}
