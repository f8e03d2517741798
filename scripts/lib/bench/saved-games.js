// Makes up a player's history, in the format of docs/saves.md.

import fs from "node:fs";

const PAGE = 100;
/** How many of the latest games have a key of their own. */
const LOOSE = 50;
const DAY = 86_400_000;
const FIRST_MOVE = Date.UTC(2016, 0, 1);
/** The time between games that makes 40,000 of them last ten years. */
const GAP = 7_889_400;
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
 * @param {number} [dailyAt] when it was played, if it was the daily puzzle
 */
function wonGame(game, n, dailyAt) {
  const { turns, code } = GAMES[game];
  const guesses = Array.from({ length: turns - 1 + (n % 3) }, (_, turn) => code(n * 31 + turn * 7));
  const [id, at] = [fingerprint(`game ${n}`), dailyAt ?? FIRST_MOVE + n * GAP];
  const day = new Date(at).toISOString().slice(0, 10);
  const play = `secret=${guesses.at(-1)}&guesses=${guesses.join(".")}`;
  const origin = dailyAt === undefined ? "" : `&daily=${day}`;
  return { id, line: `v=1&game=${game}&id=${id}&day=${day}&at=${at}${origin}&${play};` };
}

/**
 * Returns the storage that playing some games in rotation leaves: pages of 100, and the latest
 * of each game under their own keys.
 * @param {number} count
 * @param {string[]} games
 * @param {boolean} [areDailies] whether they are the daily puzzles up to yesterday
 */
export function savedGames(count, games, areDailies = false) {
  /** @type {Record<string, string>} */
  const stored = {};
  for (const [place, game] of games.entries()) {
    const played = [];
    for (let n = place; n < count; n += games.length) {
      const dailyAt = Date.now() - Math.ceil((count - n) / games.length) * DAY;
      played.push(wonGame(game, n, areDailies ? dailyAt : undefined));
    }
    while (played.length > LOOSE) {
      const lines = played.splice(0, Math.min(PAGE, played.length - LOOSE)).map(({ line }) => line);
      const page = lines.join("\n");
      stored[`hunch:past:${game}:page:${fingerprint(page)}`] = page;
    }
    for (const { id, line } of played) stored[`hunch:past:${game}:game:${id}`] = line;
  }
  return stored;
}
