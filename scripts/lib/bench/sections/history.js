// What a long history costs: storage, start-up, a guess, a result, Today and the statistics.

import { serve } from "../../server.js";
import { markStartAndLive, newProfile, quietTab } from "../browser.js";
import { joinGame } from "../player.js";
import { figure, printTable, ratio } from "../report.js";
import { interleave, median } from "../sampling.js";
import { GAME_NAMES, savedGames } from "../saved-games.js";

const ROUNDS = 7;
const HISTORIES = [
  { label: "0", count: 0, games: GAME_NAMES },
  { label: "2,000, spread", count: 2_000, games: GAME_NAMES },
  { label: "40,000, all Words", count: 40_000, games: ["words"] },
  { label: "15,000 Words dailies", count: 15_000, games: ["words"], areDailies: true },
];

/** The free game that every visit finds. */
const OPEN_GAME = "v=1&game=words&id=1&day=2026-01-01&at=1&secret=those&guesses=crane;";
/** Words that are never a secret, and enough of them to lose a daily puzzle. */
const MISSES = ["aahed", "abaci", "zebus", "yogis", "xylem", "wadis"];

const CHALLENGE = `#/words/puzzle/${Buffer.from("secret=moist;").toString("base64url")}`;

/** The columns that are timed, each with its heading. */
const COLUMNS = /** @type {const} */ ([
  ["start", "Start-up"],
  ["guess", "A guess"],
  ["result", "Result"],
  ["today", "Today"],
  ["stats", "Statistics"],
  ["watching", "Second tab"],
]);

/**
 * Opens a profile that holds a history.
 * @param {import("../browser.js").Browser} browser
 * @param {string} url
 * @param {(typeof HISTORIES)[number]} history
 */
async function profileWith(browser, url, { count, games, areDailies }) {
  const stored = Object.entries(savedGames(count, games, areDailies));
  const profile = await newProfile(browser, { serviceWorkers: "block", timezoneId: "UTC" });
  const [writer, reader] = [await profile.newPage(), await profile.newPage()];
  for (const page of [writer, reader]) await page.goto(`${url}icons/icon.svg`);
  const items = { ...Object.fromEntries(stored), "hunch:open:words": OPEN_GAME };
  await writer.evaluate((items) => void Object.assign(localStorage, items), items);
  // A tab that is closed at once may drop the last of its writes.
  await reader.waitForFunction((count) => localStorage.length > count, stored.length, {
    polling: 50,
  });
  for (const page of [writer, reader]) await page.close();
  await markStartAndLive(profile);
  const keys = stored.map(([key]) => key);
  return { profile, keys, characters: stored.flat().join("").length, words: count / games.length };
}

/**
 * Plays a daily puzzle and the free game to their ends, and opens Today and the statistics. Returns
 * the milliseconds of each, and how many games the statistics count.
 * @param {import("../browser.js").Page} page
 */
async function playThrough(page) {
  const player = await joinGame(page);
  return player.evaluate(async ({ type, press, open }, misses) => {
    /** Lets the page finish what the last step began. */
    const rest = () => new Promise((resolve) => setTimeout(resolve, 300));
    /** @type {(guess: string) => Promise<number>} */
    const play = async (guess) => {
      type(guess);
      await rest();
      return press("Enter", `.guess[data-guess=${guess}]`);
    };
    const start = performance.getEntriesByName("live")[0].startTime;
    await open("#/words/daily", ".chip.calendar");
    const guesses = [];
    for (const guess of misses) guesses.push(await play(guess));
    await open("#/words", ".chip.options");
    const results = [guesses.pop() ?? NaN, await play("those")];
    await rest();
    const today = await open("#/today", "[data-daily]");
    await rest();
    const stats = await open("#/stats/words", "[data-stat=played]");
    const played = Number(document.querySelector("[data-stat=played]")?.textContent);
    return { start, guesses, result: (results[0] + results[1]) / 2, today, stats, played };
  }, MISSES);
}

/**
 * Returns the milliseconds that a tab on the statistics works for at each guess in another tab.
 * @param {import("../browser.js").Page} watcher
 * @param {string} url
 */
async function workWhileWatching(watcher, url) {
  const [page, session] = [
    await watcher.context().newPage(),
    await watcher.context().newCDPSession(watcher),
  ];
  await page.goto(url + CHALLENGE);
  await joinGame(page);
  await session.send("Performance.enable");
  const busy = async () => {
    await page.waitForTimeout(300);
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  // The coach's reviews for the statistics are no part of this.
  await watcher.waitForSelector("progress", { state: "detached", timeout: 120_000 });
  const work = [];
  for (const guess of MISSES.slice(0, 3)) {
    const before = await busy();
    await page.keyboard.type(`${guess}\n`);
    work.push((await busy()) - before);
  }
  await page.close();
  return median(work);
}

/**
 * Times one visit in a new tab, and leaves the games as they were.
 * @param {Awaited<ReturnType<typeof profileWith>>} subject
 * @param {string} url
 */
async function timeOneVisit({ profile, words, keys }, url) {
  const page = await quietTab(profile);
  await page.goto(url);
  const { guesses, played, ...taken } = await playThrough(page);
  const watching = await workWhileWatching(page, url);
  await page.evaluate(
    ({ kept, line }) => {
      const isPlayed = (/** @type {string} */ key) =>
        /:(past|open):/.test(key) && !kept.includes(key);
      for (const key of Object.keys(localStorage).filter(isPlayed)) localStorage.removeItem(key);
      localStorage.setItem("hunch:open:words", line);
    },
    { kept: keys, line: OPEN_GAME },
  );
  await page.close();
  if (played !== Math.ceil(words) + 2) {
    throw new Error(`The statistics count ${played} of ${Math.ceil(words) + 2} games.`);
  }
  return { ...taken, guess: median(guesses), watching };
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
    ["Games stored", "Characters", ...COLUMNS.map(([, heading]) => `${heading}, ms`)],
    subjects.map(({ characters }, at) => [
      HISTORIES[at].label,
      figure(characters),
      ...COLUMNS.map(
        ([key]) => `${figure(timings[at][key])} (${ratio(timings[at][key], empty[key])})`,
      ),
    ]),
  );
}
