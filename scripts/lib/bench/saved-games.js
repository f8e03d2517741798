// Makes up a player's history, in the format of docs/saves.md.

import fs from "node:fs";

const PAGE = 100;
const FIRST_MOVE = Date.UTC(2016, 0, 1);
/** The time between games that makes 20,000 of them last ten years. */
const GAP = 15_778_800;
const WORDS = fs.readFileSync("assets/words/secrets-5.txt", "utf8").trim().split("\n");

/**
 * For each game, how many guesses it usually takes and how to write its nth code.
 * @type {Record<string, { turns: number, code: (n: number) => string }>}
 */
const GAMES = {
  words: { turns: 4, code: (n) => WORDS[n % WORDS.length] },
  pegs: { turns: 5, code: (n) => (n % 6 ** 4).toString(6).padStart(4, "0") },
  numbers: { turns: 6, code: (n) => String((n % 100) + 1) },
};

/** The name of every game. */
export const GAME_NAMES = Object.keys(GAMES);

/**
 * Returns the 64-bit FNV-1a of some ASCII text, in hexadecimal.
 * @param {string} text
 */
function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

/**
 * Returns the id and the saved line of the player's nth game, which is a win.
 * @param {string} game
 * @param {number} n
 */
function wonGame(game, n) {
  const { turns, code } = GAMES[game];
  const guesses = Array.from({ length: turns - 1 + (n % 3) }, (_, turn) => code(n * 31 + turn * 7));
  const [id, at] = [fingerprint(`game ${n}`), FIRST_MOVE + n * GAP];
  const day = new Date(at).toISOString().slice(0, 10);
  const play = `secret=${guesses.at(-1)}&guesses=${guesses.join(".")}`;
  return { id, line: `v=1&game=${game}&id=${id}&day=${day}&at=${at}&${play};` };
}

/**
 * Returns the storage that playing some games in rotation leaves: pages of 100, and the latest 1 to
 * 100 of each game under their own keys.
 * @param {number} count
 * @param {string[]} games
 */
export function savedGames(count, games) {
  /** @type {Record<string, string>} */
  const stored = {};
  for (const [place, game] of games.entries()) {
    const played = [];
    for (let n = place; n < count; n += games.length) played.push(wonGame(game, n));
    while (played.length > PAGE) {
      const lines = played.splice(0, PAGE).map(({ line }) => line);
      const page = lines.join("\n");
      stored[`hunch:past:${game}:page:${fingerprint(page)}`] = page;
    }
    for (const { id, line } of played) stored[`hunch:past:${game}:game:${id}`] = line;
  }
  return stored;
}
