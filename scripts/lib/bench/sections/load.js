// How soon a slow phone can play: a first visit, a return visit and a key press.

import { serve } from "../../server.js";
import { markStartAndLive, newProfile, offlineCopyStored, quietTab, throttle } from "../browser.js";
import { joinGame } from "../player.js";
import { figure, printTable, ratio } from "../report.js";
import { interleave, median } from "../sampling.js";
import { timeVisit } from "../visit.js";

/** @typedef {import("../main.js").Bench} Bench */
/** @typedef {import("../browser.js").Profile} Profile */

const ROUNDS = 5;
const KEY_PRESSES = 40;

/**
 * Times first visits to Hunch and to each peer, and prints them.
 * @param {Bench} bench
 */
async function firstVisits({ browser, dist, webPeers }) {
  const games = [{ name: "Hunch", folder: dist }, ...webPeers];
  const sites = await Promise.all(games.map(({ folder }) => serve(folder)));
  const visits = await interleave(sites, ROUNDS, async ({ url }) => {
    const profile = await newProfile(browser);
    const page = await quietTab(profile);
    await throttle(page, { network: true });
    return timeVisit(page, url, { isGuessed: true }).finally(() => profile.close());
  });
  for (const site of sites) site.close();
  printTable(
    [
      "First visit",
      "Letter shows, ms",
      "Hunch ÷ this",
      "Guess marked, ms",
      "Hunch ÷ this",
      "First paint, ms",
      "Layout shift",
    ],
    visits.map(({ letter, guess, paint, shift }, at) => [
      games[at].name,
      figure(letter),
      ratio(visits[0].letter, letter),
      figure(guess),
      ratio(visits[0].guess, guess),
      figure(paint),
      figure(shift, 3),
    ]),
  );
}

/**
 * Opens the site in a new tab, or in one that has just shown it. Returns the milliseconds until the
 * browser starts the page, until the game is live, and until a typed letter shows.
 * @param {Profile} profile
 * @param {string} url
 * @param {boolean} isSameTab
 */
async function returnVisit(profile, url, isSameTab) {
  const page = await quietTab(profile);
  if (isSameTab) await page.goto(url, { waitUntil: "networkidle" });
  await throttle(page, { network: false });
  const { letter } = await timeVisit(page, url, { isGuessed: false });
  const [start, live] = await page.evaluate(() =>
    ["start", "live"].map((mark) => performance.getEntriesByName(mark)[0].startTime),
  );
  // The next visit must not find its letter already typed.
  await page.evaluate(() => localStorage.removeItem("hunch:draft:words"));
  await page.close();
  return { start, live, letter };
}

/**
 * Types and deletes a letter many times. Returns the milliseconds until each press is laid out,
 * and until its frame is drawn.
 * @param {Profile} profile
 * @param {string} url
 */
async function keyPresses(profile, url) {
  const page = await profile.newPage();
  await page.goto(url);
  const player = await joinGame(page);
  await throttle(page, { network: false });
  return player.evaluate(async ({ press, frame }, count) => {
    const [work, drawn] = /** @type {number[][]} */ ([[], []]);
    for (let n = 0; n < count; n++) {
      // Uneven pauses spread the presses over the frame's cycle.
      await new Promise((resolve) => setTimeout(resolve, 100 + (n % 17)));
      const start = performance.now();
      work.push(await press(n % 2 === 0 ? "q" : "Backspace"));
      await frame();
      drawn.push(performance.now() - start);
    }
    return { work, drawn };
  }, KEY_PRESSES);
}

/**
 * Prints the first visits, then the timings of a player who comes back with no network.
 * @param {Bench} bench
 */
export async function load(bench) {
  await firstVisits(bench);

  const site = await serve(bench.dist);
  const profile = await newProfile(bench.browser);
  const page = await profile.newPage();
  await page.goto(site.url);
  await offlineCopyStored(page);
  await page.close();
  site.close();
  await profile.setOffline(true);

  await markStartAndLive(profile);
  const visits = await interleave([false, true], ROUNDS, (isSameTab) =>
    returnVisit(profile, site.url, isSameTab),
  );
  const { work, drawn } = await keyPresses(profile, site.url);
  await profile.close();
  printTable(
    ["Return visit, no network", "Page starts, ms", "Live, ms", "Letter shows, ms"],
    visits.map(({ start, live, letter }, at) => [
      ["In a new tab", "In the same tab"][at],
      ...[start, live, letter].map((time) => figure(time)),
    ]),
  );
  printTable(
    ["A key", "Median, ms"],
    [
      ["Key to layout", figure(median(work), 1)],
      ["Key to drawn frame", figure(median(drawn), 1)],
    ],
  );
}
