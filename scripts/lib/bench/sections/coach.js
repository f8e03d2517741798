// How long a player waits for a hint and for a review, and how much memory the worker takes.

import { serve } from "../../server.js";
import { newProfile } from "../browser.js";
import { imperfectGames } from "../imperfect-games.js";
import { joinGame } from "../player.js";
import { figure, printTable } from "../report.js";
import { wasmBytes, workerSession } from "../wasm-memory.js";

/** @typedef {{ secret: string, guesses: string[], settings?: string }} Game */
/** @typedef {{ first: number[], settled: number[], review: number[] }} Waits */

/** The games that take the most memory: a name, a kind, settings, and guesses that end in a win. */
const LARGEST = [
  ["Words, any word", "words", "any=1", "fuzzy crane moist aarti"],
  ["Pegs 5×8", "pegs", "colours=8", "00112 33445 01267 70615"],
  ["Pegs 6×10", "pegs", "colours=10", "001122 334455 667788 012345 918273"],
  ["Pegs 6×10, strict", "pegs", "colours=10&rule=strict", "001122 918273"],
  ["Pegs 6×10, no repeats", "pegs", "colours=10&repeats=0", "012345 456789 918273"],
  ["Numbers to 1,000,000", "numbers", "max=1000000", "10 500000 777777"],
];

/**
 * Plays a game with a hint before every guess, reviews it, and returns each wait in milliseconds.
 * @param {import("../browser.js").Page} page
 * @param {string} address the site's
 * @param {string} kind
 * @param {Game} game
 * @returns {Promise<Waits>}
 */
async function play(page, address, kind, { secret, guesses, settings }) {
  const token = Buffer.from(`secret=${secret}${settings ? `&${settings}` : ""}`).toString(
    "base64url",
  );
  await page.goto(`${address}#/${kind}/challenge/${token}`);
  await page.waitForSelector(`main[data-game=${kind}][data-status=started]`);
  const player = await joinGame(page);
  const waits = /** @type {Waits} */ ({ first: [], settled: [], review: [] });
  /** @type {(name: string, awaited: string) => Promise<number>} */
  const click = (name, awaited) =>
    player.evaluate(({ click }, [name, awaited]) => click(name, awaited), [name, awaited]);
  for (const guess of guesses) {
    const [first, settled] = await player.evaluate(async ({ click }) => {
      const start = performance.now();
      const first = await click("Hint", "#remaining[data-count]");
      await click("Best guess", "#hint[data-guess]");
      return [first, performance.now() - start];
    });
    waits.first.push(first);
    waits.settled.push(settled);
    // A code counts colours from 0, and the keys count them from 1.
    const keys =
      kind === "pegs" ? guess.replace(/\d/g, (colour) => `${(Number(colour) + 1) % 10}`) : guess;
    await player.evaluate(
      async ({ type, press, frame }, [keys, guess]) => {
        type(keys);
        await press("Enter", `.guess[data-guess="${guess}"]`);
        await frame();
      },
      [keys, guess],
    );
  }
  waits.review.push(await click("Review", "#review[data-done=true]"));
  // A later game may have the same secret, and must not find it solved.
  await player.evaluate(({ open }) => open("#/settings", "main.page"));
  await page.evaluate(() => localStorage.clear());
  return waits;
}

/**
 * Returns the value that a share of some values are no greater than.
 * @param {number[]} values
 * @param {number} share
 */
function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * Plays some games in a new profile, after one that starts the worker. Returns their waits, and the
 * bytes of the worker's memory, which never shrinks.
 * @param {import("../browser.js").Browser} browser
 * @param {string} address
 * @param {string} kind
 * @param {Game[]} games
 */
async function playAll(browser, address, kind, games) {
  const profile = await newProfile(browser, { reducedMotion: "reduce" });
  const page = await profile.newPage();
  await play(page, address, "numbers", { secret: "50", guesses: ["50"] });
  const played = /** @type {Waits[]} */ ([]);
  for (const game of games) played.push(await play(page, address, kind, game));
  const bytes = await wasmBytes(await workerSession(page));
  await profile.close();
  const steps = /** @type {const} */ (["first", "settled", "review"]);
  return { waits: steps.map((step) => played.flatMap((game) => game[step])), bytes };
}

/**
 * Prints the waits in the default games, and then in the largest.
 * @param {import("../main.js").Bench} bench
 */
export async function coach({ browser, dist, games }) {
  const site = await serve(dist);
  const headings = ["First hint, ms", "Settled hint, ms", "Review, ms", "Worker, MB"];
  /** @type {(name: string, found: { waits: number[][], bytes: number }, share: number) => string[]} */
  const row = (name, { waits, bytes }, share) => [
    name,
    ...waits.map((values) => figure(percentile(values, share))),
    figure(bytes / 1e6),
  ];
  try {
    const usual = [];
    for (const kind of /** @type {const} */ (["words", "pegs"])) {
      const found = await playAll(browser, site.url, kind, imperfectGames(kind, games));
      usual.push(row(`${kind}, 95th percentile`, found, 0.95), row(`${kind}, longest`, found, 1));
    }
    printTable([`${games} games of each`, ...headings], usual);
    const largest = [];
    for (const [name, kind, settings, line] of LARGEST) {
      const guesses = line.split(" ");
      const game = { secret: guesses[guesses.length - 1], guesses, settings };
      largest.push(row(name, await playAll(browser, site.url, kind, [game]), 1));
    }
    printTable(["Longest in one game", ...headings], largest);
  } finally {
    site.close();
  }
}
