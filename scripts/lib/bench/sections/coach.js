// How long a player waits for a hint and for a review, and how much memory the worker takes.

import { serve } from "../../server.js";
import { newProfile } from "../browser.js";
import { imperfectBoards, imperfectGames } from "../imperfect-games.js";
import { joinGame, keysOf } from "../player.js";
import { figure, printTable } from "../report.js";
import { percentile } from "../sampling.js";
import { wasmBytes, workerSession } from "../wasm-memory.js";

/** @typedef {{ secret: string, guesses: string[], settings?: string }} Game */
/** @typedef {Record<(typeof STEPS)[number], number[]>} Waits */

/** What is waited for: a hint's count and its best guess, and the scores and the whole review. */
const STEPS = /** @type {const} */ (["first", "settled", "scores", "cold"]);
const HEADINGS = ["First hint, ms", "Settled hint, ms", "Scores, ms", "Cold review, ms"];
/** The milliseconds that a quick player takes over a guess. */
const PACE = 1500;
/** The games of usual play: a name, kind, word length, share of `--games` and language. */
const USUAL = /** @type {const} */ ([
  ["Words", "words", 5, 1],
  ["Pegs", "pegs", 5, 1],
  ["6 letters", "words", 6, 0.2],
  ["8 letters", "words", 8, 0.2],
  ["11 letters", "words", 11, 0.2],
  // One has the most letters, and the other the most words.
  ["German", "words", 5, 0.2, "de"],
  ["Portuguese", "words", 5, 0.2, "pt"],
]);

/** The games on several boards: a name, a kind, and the boards. */
const SEVERAL = /** @type {const} */ ([
  ["2 boards", "words", 2],
  ["4 boards", "words", 4],
  ["8 boards", "words", 8],
  ["Pegs, 4 boards", "pegs", 4],
]);

/** The games that take the most work: a name, a kind, settings, and guesses that end in a win. */
const LARGEST = [
  ["Words, five wild guesses", "words", "", "fuzzy vivid queen sorry catch watch"],
  ["Words, any word", "words", "any=1", "fuzzy crane moist aarti"],
  ["Pegs 5×8", "pegs", "colours=8", "00112 33445 01267 70615"],
  ["Pegs 6×10", "pegs", "colours=10", "001122 334455 667788 012345 918273"],
  ["Pegs 6×10, strict", "pegs", "colours=10&rule=strict", "001122 918273"],
  ["Pegs 6×10, no repeats", "pegs", "colours=10&repeats=0", "012345 456789 918273"],
  ["Numbers to 1,000,000", "numbers", "max=1000000", "10 500000 777777"],
];

/**
 * Opens a game with a new worker, which remembers nothing, and returns its moves.
 * @param {import("../browser.js").Page} page
 * @param {string} address the site's
 * @param {string} kind
 * @param {Game} game
 */
async function begin(page, address, kind, { secret, settings }) {
  const key = secret.includes(".") ? "secrets" : "secret";
  const query = `${key}=${secret}${settings ? `&${settings}` : ""};`;
  await page.goto(`${address}#/settings`);
  await page.evaluate(() => {
    localStorage.clear();
    // A link to the secret of today's puzzle opens that puzzle, whose first hint would warn.
    localStorage.setItem("hunch:settings", "v=1&warning=closed");
  });
  await page.reload();
  await page.goto(`${address}#/${kind}/puzzle/${Buffer.from(query).toString("base64url")}`);
  await page.waitForSelector(`main[data-game=${kind}][data-status=started]`);
  await restartWorker(page);
  return joinGame(page);
}

/**
 * Replaces the page's worker, and gives the new one time to start.
 * @param {import("../browser.js").Page} page
 */
async function restartWorker(page) {
  await page.evaluate("hunch.stopCoach(), hunch.ask(new Uint8Array())");
  await page.waitForTimeout(200);
}

/**
 * Plays a guess, and then reviews the game if it `isLast`. Returns the milliseconds of both.
 * @param {Awaited<ReturnType<typeof joinGame>>} player
 * @param {string} kind
 * @param {string} guess
 * @param {boolean} isLast
 */
function enter(player, kind, guess, isLast) {
  const keys = keysOf(kind, guess);
  return player.evaluate(
    async ({ type, press, click }, { keys, guess, isLast }) => {
      type(keys);
      const start = performance.now();
      await press("Enter", `.guess[data-guess="${guess}"]`);
      if (isLast) await click("Review", "#review[data-skill-score]");
      return performance.now() - start;
    },
    { keys, guess, isLast },
  );
}

/**
 * Plays a game twice, and returns each wait in milliseconds. The first time, a hint is asked for
 * the moment that each clue shows. The second time has no hints, and goes at a human pace.
 * @param {import("../browser.js").Page} page
 * @param {string} address the site's
 * @param {string} kind
 * @param {Game} game
 * @returns {Promise<Waits>}
 */
async function play(page, address, kind, game) {
  const waits = /** @type {Waits} */ ({ first: [], settled: [], scores: [], cold: [] });
  let player = await begin(page, address, kind, game);
  for (const guess of game.guesses) {
    const [first, settled] = await player.evaluate(async ({ click }) => {
      const start = performance.now();
      const first = await click("Hint", "#remaining[data-count]");
      await click("Best guess", "#hint[data-guess]");
      return [first, performance.now() - start];
    });
    waits.first.push(first);
    waits.settled.push(settled);
    await enter(player, kind, guess, false);
  }
  player = await begin(page, address, kind, game);
  for (const [turn, guess] of game.guesses.entries()) {
    if (turn > 0) await page.waitForTimeout(PACE);
    const isLast = turn + 1 === game.guesses.length;
    const wait = await enter(player, kind, guess, isLast);
    if (isLast) waits.scores.push(wait);
  }
  const review = new URL(page.url()).hash;
  await player.evaluate(({ open }) => open("#/settings", "input[type=file]"));
  // The page remembers a review that it has shown.
  await page.reload();
  player = await joinGame(page, "input[type=file]");
  await restartWorker(page);
  waits.cold.push(
    await player.evaluate(({ open }, hash) => open(hash, "#review[data-done=true]"), review),
  );
  return waits;
}

/**
 * Plays some games in a new profile. Returns their waits, and the most memory that a review took.
 * @param {import("../browser.js").Browser} browser
 * @param {string} address
 * @param {string} kind
 * @param {Game[]} games
 */
async function playAll(browser, address, kind, games) {
  const profile = await newProfile(browser, { reducedMotion: "reduce" });
  const page = await profile.newPage();
  const played = /** @type {Waits[]} */ ([]);
  let bytes = 0;
  for (const game of games) {
    played.push(await play(page, address, kind, game));
    bytes = Math.max(bytes, await wasmBytes(await workerSession(page)));
  }
  await profile.close();
  return { waits: STEPS.map((step) => played.flatMap((game) => game[step])), bytes };
}

/**
 * Prints the waits in the usual games, and then in the largest.
 * @param {import("../main.js").Bench} bench
 */
export async function coach({ browser, dist, games, task }) {
  const site = await serve(dist);
  /** @type {(name: string, found: { waits: number[][], bytes: number }, share: number) => string[]} */
  const row = (name, { waits, bytes }, share) => [
    name,
    ...waits.map((values) => figure(percentile(values, share))),
    figure(bytes / 1e6),
  ];
  const isWanted = (/** @type {readonly unknown[]} */ [name]) => `${name}`.includes(task);
  try {
    const usual = [];
    for (const [name, kind, length, share, language] of USUAL.filter(isWanted)) {
      const some = imperfectGames(kind, Math.ceil(games * share), length, language);
      const found = await playAll(browser, site.url, kind, some);
      usual.push(row(`${name}, 95th percentile`, found, 0.95), row(`${name}, longest`, found, 1));
    }
    for (const [name, kind, boards] of SEVERAL.filter(isWanted)) {
      const some = imperfectBoards(kind, Math.ceil(games / 10), boards);
      usual.push(row(`${name}, longest`, await playAll(browser, site.url, kind, some), 1));
    }
    printTable(["Seeded games", ...HEADINGS, "Worker, MB"], usual);
    const largest = [];
    for (const [name, kind, settings, line] of LARGEST.filter(isWanted)) {
      const guesses = line.split(" ");
      const game = { secret: guesses[guesses.length - 1], guesses, settings };
      largest.push(row(name, await playAll(browser, site.url, kind, [game]), 1));
    }
    printTable(["Longest in one game", ...HEADINGS, "Worker, MB"], largest);
  } finally {
    site.close();
  }
}
