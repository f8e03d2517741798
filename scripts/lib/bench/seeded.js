// What the seeded games share: a sequence of picks, the secrets to pick from, and their clues.

import fs from "node:fs";

/** @typedef {"words" | "pegs"} Kind */

/** Returns a source of numbers from 0 up to 1, the same ones each time. */
export function seededRandom() {
  let seed = 20_261_225;
  return () => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
}

/**
 * Returns some draws of so many different codes, the same ones each time.
 * @param {string[]} codes
 * @param {number} each
 * @param {number} count
 */
export function seededDraws(codes, each, count) {
  const random = seededRandom();
  return Array.from({ length: count }, () => {
    const drawn = /** @type {Set<string>} */ (new Set());
    while (drawn.size < each) drawn.add(codes[Math.floor(random() * codes.length)]);
    return [...drawn];
  });
}

/**
 * Returns every code of a size.
 * @param {number} pegs
 * @param {number} colours
 */
export function everyCode(pegs, colours) {
  return Array.from({ length: colours ** pegs }, (_, code) =>
    code.toString(colours).padStart(pegs, "0"),
  );
}

/**
 * Returns a text that is equal for two secrets exactly when a guess gets the same clue from both.
 * @param {Kind} kind
 * @param {string} guess
 * @param {string} secret
 */
export function clue(kind, guess, secret) {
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
export function secretsOf(kind, length, language) {
  if (kind === "words") {
    const folder = language === "en" ? "assets/words" : `assets/languages/${language}`;
    const words = fs.readFileSync(`${folder}/secrets-${length}.txt`, "utf8").split("\n");
    return words.filter((word) => (language === "de" ? /^[a-zäöü]+$/ : /^[a-z]+$/).test(word));
  }
  return everyCode(4, 6);
}
