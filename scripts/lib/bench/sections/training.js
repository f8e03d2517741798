// How long a player waits for the answers in a review, and for the next puzzle.

import { serve } from "../../server.js";
import { newProfile } from "../browser.js";
import { imperfectBoards, imperfectGames } from "../imperfect-games.js";
import { joinGame, keysOf } from "../player.js";
import { figure, printTable } from "../report.js";
import { percentile } from "../sampling.js";

/** The ratings at which puzzles are asked for, and how many at each. */
const RATINGS = [900, 1200, 1500, 1800, 2100, 2400];
const PUZZLES = 15;
/** The milliseconds between pressing Explore and entering a guess, which few could type in. */
const TYPING = 300;

/**
 * Opens each turn of some games' reviews, and tries another game's guess there. Returns the
 * milliseconds until that is graded, and until the best guesses show.
 * @param {import("../browser.js").Page} page
 * @param {string} address the site's
 * @param {string} kind
 * @param {{ secret: string, guesses: string[] }[]} games
 * @param {string} settings the rest of each review's query
 */
async function explore(page, address, kind, games, settings) {
  const [grades, rankings] = /** @type {number[][]} */ ([[], []]);
  for (const [index, { secret, guesses }] of games.entries()) {
    const query = `secret${secret.includes(".") ? "s" : ""}=${secret}&guesses=${guesses.join(".")}${settings};`;
    await page.goto(`${address}#/${kind}/review/${Buffer.from(query).toString("base64url")}`);
    await page.reload();
    const player = await joinGame(page, "#review[data-done=true]");
    const others = games[(index + 1) % games.length].guesses.filter((it) => !guesses.includes(it));
    for (let turn = 0; turn < guesses.length; turn++) {
      const [grade, ranking] = await player.evaluate(
        async ({ time }, { turn, keys, typing }) => {
          const explore = /** @type {HTMLElement} */ (
            document.querySelectorAll(".left .chip")[turn]
          );
          const ranking = time(
            () => explore.click(),
            `.verdict:nth-child(${turn + 1}) [data-alternative]`,
          );
          await new Promise((resolve) => setTimeout(resolve, typing));
          const field = /** @type {HTMLInputElement} */ (document.querySelector("[name=what-if]"));
          field.value = keys;
          field.dispatchEvent(new InputEvent("input", { bubbles: true }));
          const grade = await time(() => field.form?.requestSubmit(), "#what-if[data-grade]");
          return [grade, await ranking];
        },
        { turn, typing: TYPING, keys: keysOf(kind, others[turn % others.length]) },
      );
      grades.push(grade);
      rankings.push(ranking);
    }
  }
  return [grades, rankings];
}

/**
 * Skips puzzles at each rating, so that none is made in advance. Returns the milliseconds until each
 * next one is on the board.
 * @param {import("../browser.js").Page} page
 * @param {string} address the site's
 * @param {string} kind
 */
async function skip(page, address, kind) {
  const waits = [];
  for (const rating of RATINGS) {
    await page.goto(`${address}#/settings`);
    const tries = `v=5\n2026-01-01 1 1 ${rating} + 50 ${rating} 60`;
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`hunch:rated:${kind}:2026-01`, tries],
    );
    await page.goto(`${address}#/${kind}/practice`);
    const player = await joinGame(page, "#drill");
    for (let count = 0; count < PUZZLES; count++) {
      const wait = player.evaluate(({ click }) => {
        document.querySelector("#drill")?.setAttribute("data-left", "");
        return click("Skip", "#drill:not([data-left])");
      });
      waits.push(await wait);
    }
  }
  return waits;
}

/**
 * Prints the waits.
 * @param {import("../main.js").Bench} bench
 */
export async function training({ browser, dist, games }) {
  const [site, profile] = [
    await serve(dist),
    await newProfile(browser, { reducedMotion: "reduce" }),
  ];
  const [page, rows] = [await profile.newPage(), /** @type {string[][]} */ ([])];
  /** @type {(name: string, waits: number[]) => void} */
  const add = (name, waits) =>
    void rows.push([
      name,
      figure(waits.length),
      ...[0.5, 0.95, 1].map((it) => figure(percentile(waits, it))),
    ]);
  // Each game's questions are another game's guesses.
  const share = (/** @type {number} */ part) => Math.max(2, Math.ceil(games / part));
  try {
    for (const [name, kind, settings, played] of /** @type {const} */ ([
      ["Words", "words", "&here=1", imperfectGames("words", share(3), 5)],
      ["Words played elsewhere", "words", "", imperfectGames("words", share(6), 5)],
      ["Pegs", "pegs", "", imperfectGames("pegs", share(3), 5)],
      ["4 boards", "words", "", imperfectBoards("words", share(15), 4)],
    ])) {
      const [grades, rankings] = await explore(page, site.url, kind, played, settings);
      add(`What about…?, ${name}`, grades);
      add(`The best guesses, ${name}`, rankings);
    }
    add("The next puzzle, Words", await skip(page, site.url, "words"));
    add("The next puzzle, Pegs", await skip(page, site.url, "pegs"));
    printTable(["Wait", "Times", "Median, ms", "95th percentile, ms", "Longest, ms"], rows);
  } finally {
    await profile.close();
    site.close();
  }
}
