// Seeded games by a player who usually follows the clues, and never picks the best way to.

import { clue, secretsOf, seededDraws, seededRandom } from "./seeded.js";

/** @typedef {import("./seeded.js").Kind} Kind */

const TURNS = { words: 6, pegs: 10 };
/** How often a guess ignores the clues. */
const CARELESS = 0.25;

/**
 * Returns some games, the same ones each time.
 * @param {Kind} kind
 * @param {number} count
 * @param {number} [length] of a word
 * @param {string} [language] of a word
 */
export function imperfectGames(kind, count, length = 5, language = "en") {
  const random = seededRandom();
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

/**
 * Returns some games on several boards, the same ones each time. Each has two guesses at random,
 * and then its secrets.
 * @param {Kind} kind
 * @param {number} count
 * @param {number} boards
 */
export function imperfectBoards(kind, count, boards) {
  return seededDraws(secretsOf(kind, 5, "en"), boards + 2, count).map((guesses) => ({
    secret: guesses.slice(2).join("."),
    guesses,
  }));
}
