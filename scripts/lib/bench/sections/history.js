// What a long history costs: storage, start-up, a guess and the statistics screen.

import { serve } from "../../server.js";
import { markStartAndLive, newProfile, quietTab } from "../browser.js";
import { joinGame } from "../player.js";
import { figure, printTable, ratio } from "../report.js";
import { interleave, median } from "../sampling.js";
import { GAME_NAMES, savedGames } from "../saved-games.js";

const ROUNDS = 9;
const HISTORIES = [
  { label: "0", count: 0, games: GAME_NAMES },
  ...[2_000, 20_000].flatMap((count) => [
    { label: `${figure(count)}, spread`, count, games: GAME_NAMES },
    { label: `${figure(count)}, all Words`, count, games: ["words"] },
  ]),
];
/** The free game that every visit finds, and guesses that do not end it. */
const OPEN_GAME = "v=1&game=words&id=1&day=2026-01-01&at=1&secret=those&guesses=crane;";
const MISSES = ["moist", "build", "foggy", "whelp"];

/**
 * Opens a profile that holds a history.
 * @param {import("../browser.js").Browser} browser
 * @param {string} url
 * @param {(typeof HISTORIES)[number]} history
 */
async function profileWith(browser, url, { count, games }) {
  const stored = Object.entries(savedGames(count, games));
  const localStorage = [...stored, ["hunch:open:words", OPEN_GAME]].map(([name, value]) => ({
    name,
    value,
  }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const profile = await newProfile(browser, { serviceWorkers: "block", storageState });
  await markStartAndLive(profile);
  return { profile, characters: stored.flat().join("").length, words: count / games.length };
}

/**
 * Times one visit in a new tab, and leaves the storage as it was.
 * @param {Awaited<ReturnType<typeof profileWith>>} subject
 * @param {string} url
 */
async function timeOneVisit({ profile, words }, url) {
  const page = await quietTab(profile);
  await page.goto(url);
  const player = await joinGame(page);
  const taken = await player.evaluate(async ({ type, press, frame, open }, misses) => {
    const start = performance.getEntriesByName("live")[0].startTime;
    const guesses = [];
    for (const guess of misses) {
      type(guess);
      await frame();
      guesses.push(await press("Enter", `.guess[data-guess=${guess}]`));
    }
    await frame();
    const stats = await open("#/stats/words", "[data-stat=played]");
    const played = Number(document.querySelector("[data-stat=played]")?.textContent);
    return { start, guesses, stats, played };
  }, MISSES);
  await page.evaluate((line) => localStorage.setItem("hunch:open:words", line), OPEN_GAME);
  await page.close();
  if (taken.played !== Math.ceil(words)) {
    throw new Error(`The statistics count ${taken.played} of ${Math.ceil(words)} stored games.`);
  }
  return { start: taken.start, guess: median(taken.guesses), stats: taken.stats };
}

/**
 * Prints the cost of each history, with its ratio to an empty one.
 * @param {import("../main.js").Bench} bench
 */
export async function history({ browser, dist }) {
  const site = await serve(dist);
  const subjects = [];
  for (const saved of HISTORIES) subjects.push(await profileWith(browser, site.url, saved));
  const timings = await interleave(subjects, ROUNDS, (subject) => timeOneVisit(subject, site.url));
  for (const { profile } of subjects) await profile.close();
  site.close();

  const [empty] = timings;
  printTable(
    ["Games stored", "Characters", "Start-up, ms", "A guess, ms", "Statistics, ms"],
    subjects.map(({ characters }, at) => [
      HISTORIES[at].label,
      figure(characters),
      .../** @type {const} */ (["start", "guess", "stats"]).map(
        (key) => `${figure(timings[at][key], 1)} (${ratio(timings[at][key], empty[key])})`,
      ),
    ]),
  );
}
