// The greedy player that the coach is measured against on several boards. It shares no code with it.

import { clue } from "./seeded.js";

const OPENER = "salet";
/** How many clues a five-letter word can get. */
const CLUES = 3 ** 5;

/**
 * Returns a function that gives the number of turns that greedy play takes to find some secrets.
 * @param {string[]} answers
 * @param {string[]} accepted
 */
export function greedyPlayer(answers, accepted) {
  // With the answers first, a secret and the guess that finds it have the same index.
  const words = [...new Set([...answers, ...accepted])];
  const clues = words.map((guess) =>
    Uint8Array.from(answers, (secret) => parseInt(clue("words", guess, secret), 3)),
  );
  const doubt = Float64Array.from({ length: answers.length + 1 }, (_, n) => n * Math.log2(n || 1));
  const sizes = new Uint16Array(CLUES);

  /**
   * Returns the bits that a guess tells about a board, with a bonus if it may solve it.
   * @param {number} guess
   * @param {number[]} left
   */
  function worth(guess, left) {
    let [unresolved, bonus] = [0, 0];
    const row = clues[guess];
    for (const secret of left) sizes[row[secret]]++;
    for (const secret of left) {
      unresolved += doubt[sizes[row[secret]]];
      sizes[row[secret]] = 0;
      if (secret === guess) bonus = 2;
    }
    return (doubt[left.length] - unresolved + bonus) / left.length;
  }

  /**
   * Returns a word that is known, or else the one that is worth most over the open boards.
   * @param {number[][]} open
   */
  function choose(open) {
    const known = open.find((left) => left.length === 1);
    if (known) return known[0];
    const worths = words.map((_, guess) => open.reduce((sum, left) => sum + worth(guess, left), 0));
    return worths.indexOf(Math.max(...worths));
  }

  return (/** @type {string[]} */ secrets) => {
    let open = secrets.map((word) => ({ secret: words.indexOf(word), left: [...answers.keys()] }));
    let turns = 0;
    for (; open.length > 0; turns++) {
      const guess = turns === 0 ? words.indexOf(OPENER) : choose(open.map(({ left }) => left));
      open = open.filter(({ secret }) => secret !== guess);
      for (const board of open) {
        board.left = board.left.filter((it) => clues[guess][it] === clues[guess][board.secret]);
      }
    }
    return turns;
  };
}
