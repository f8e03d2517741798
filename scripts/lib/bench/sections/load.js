// How soon a slow phone can play: a first visit, a return visit and a key press.

import fs from "node:fs";
import path from "node:path";
import { serve } from "../../server.js";
import {
  LIVE,
  markStartAndLive,
  newProfile,
  offlineCopyStored,
  quietTab,
  throttle,
} from "../browser.js";
import { joinGame } from "../player.js";
import { figure, printTable, ratio } from "../report.js";
import { interleave, median } from "../sampling.js";
import { timeVisit } from "../visit.js";

/** @typedef {import("../main.js").Bench} Bench */

const ROUNDS = 5;
const RETURN_ROUNDS = 9;
const KEY_ROUNDS = 3;
const KEY_PRESSES = 30;

/** @typedef {{ name: string, url: string, isHunch: boolean }} Site */

/** Eight boards, and guesses that leave them all open at the twelfth turn. */
const SECRETS = "secrets=those.crane.moist.light.pound.abbey.fjord.vivid;";
const EIGHT_BOARDS = `#/words/puzzle/${Buffer.from(SECRETS).toString("base64url")}`;
const MISSES = "slate build foggy whelp jumpy waltz brick nymph gravy dozen quest".split(" ");

/**
 * Times first visits to each site, and prints them. Hunch is visited at a daily puzzle and at a free
 * game.
 * @param {Bench} bench
 * @param {Site[]} games
 */
async function firstVisits({ browser }, games) {
  const sites = games.flatMap((site) =>
    site.isHunch
      ? [
          { name: `${site.name}, daily`, url: `${site.url}#/words/daily` },
          { name: `${site.name}, free game`, url: `${site.url}#/words` },
        ]
      : [{ name: site.name, url: site.url }],
  );
  const visits = await interleave(sites, ROUNDS, async ({ url }) => {
    const profile = await newProfile(browser);
    const page = await quietTab(profile);
    await throttle(page, { network: true });
    return timeVisit(page, url, { isGuessed: true }).finally(() => profile.close());
  });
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
      sites[at].name,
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
 * Opens a profile in which a site has been visited. Hunch has stored its offline copy there,
 * and a game on eight boards.
 * @param {Bench} bench
 * @param {Site} site
 */
async function visitedProfile({ browser }, { url, isHunch }) {
  const profile = await newProfile(browser);
  const page = await profile.newPage();
  await page.goto(url, { waitUntil: "networkidle" });
  if (isHunch) {
    await offlineCopyStored(page);
    await page.goto(url + EIGHT_BOARDS);
    await page.waitForSelector("[data-board]");
    await page.keyboard.type(MISSES.join("\n") + "\n");
    await page.waitForSelector(`.guess[data-guess=${MISSES.at(-1)}]`);
  }
  await page.close();
  await markStartAndLive(profile);
  return { profile, url, isHunch };
}

/** @typedef {Awaited<ReturnType<typeof visitedProfile>>} Visited */

/**
 * Opens a site in a new tab. Returns the milliseconds until the browser starts the page, until Hunch
 * is live, and until a typed letter shows.
 * @param {Visited} visited
 */
async function returnVisit({ profile, url }) {
  const page = await quietTab(profile);
  await throttle(page, { network: false });
  const { letter } = await timeVisit(page, url, { isGuessed: false });
  const [start, live] = await page.evaluate(() =>
    ["start", "live"].map((mark) => performance.getEntriesByName(mark)[0]?.startTime ?? NaN),
  );
  // The next visit must not find its letter already typed.
  await page.evaluate(() => {
    const drafts = Object.keys(localStorage).filter((key) => key.startsWith("hunch:draft:"));
    drafts.forEach((key) => localStorage.removeItem(key));
  });
  await page.close();
  return { start, live, letter };
}

/**
 * Types and deletes a letter many times. Returns the median milliseconds until a press is laid out,
 * and until its frame is drawn.
 * @param {Visited & { hash: string }} board
 */
async function keyPresses({ profile, url, hash, isHunch }) {
  const page = await profile.newPage();
  await page.goto(url + hash);
  const player = await joinGame(page, isHunch ? LIVE : "button");
  // What a page does once it has opened is no part of a key.
  await page.waitForTimeout(1000);
  await throttle(page, { network: false });
  const { work, drawn } = await player.evaluate(async ({ press, frame }, count) => {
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
  await page.close();
  return { work: median(work), drawn: median(drawn) };
}

/**
 * Times and prints the return visits to each site.
 * @param {Site[]} sites
 * @param {Visited[]} visited
 */
async function returnVisits(sites, visited) {
  const visits = await interleave(visited, RETURN_ROUNDS, returnVisit);
  printTable(
    [
      "Return visit",
      "Page starts, ms",
      "Live, ms",
      "Hunch ÷ this",
      "Letter shows, ms",
      "Hunch ÷ this",
    ],
    visits.map(({ start, live, letter }, at) => [
      sites[at].name,
      figure(start),
      ...(visited[at].isHunch ? [figure(live), ratio(visits[0].live, live)] : ["", ""]),
      figure(letter),
      ratio(visits[0].letter, letter),
    ]),
  );
}

/**
 * Times and prints a key on each site's first board, and on eight boards of each build of Hunch.
 * @param {Site[]} sites
 * @param {Visited[]} visited
 */
async function keys(sites, visited) {
  const single = visited.map((site, at) => ({ ...site, name: sites[at].name, hash: "" }));
  const several = single
    .filter(({ isHunch }) => isHunch)
    .map((site) => ({ ...site, name: `${site.name}, 8 boards`, hash: EIGHT_BOARDS }));
  const boards = [...single, ...several];
  const presses = await interleave(boards, KEY_ROUNDS, keyPresses);
  printTable(
    ["A key", "To layout, ms", "Hunch ÷ this", "To drawn frame, ms"],
    presses.map(({ work, drawn }, at) => [
      boards[at].name,
      figure(work, 1),
      ratio(presses[0].work, work),
      figure(drawn, 1),
    ]),
  );
}

/**
 * Prints the first visits, the return visits and the keys, of Hunch and of each peer.
 * @param {Bench} bench
 */
export async function load(bench) {
  const games = [{ name: "Hunch", folder: bench.dist }, ...bench.webPeers];
  const servers = await Promise.all(games.map(({ folder }) => serve(folder)));
  for (const server of servers) {
    // GitHub Pages lets a browser keep each file for ten minutes.
    server.intercept = (_, response) => !response.setHeader("cache-control", "max-age=600");
  }
  const sites = games.map(({ name, folder }, at) => ({
    name,
    url: servers[at].url,
    isHunch: fs.existsSync(path.join(folder, "hunch.html")),
  }));
  /** @type {(task: string) => boolean} */
  const isWanted = (task) => task.includes(bench.task);
  if (isWanted("first visit")) await firstVisits(bench, sites);
  const visited = [];
  for (const site of sites) visited.push(await visitedProfile(bench, site));
  if (isWanted("return visit")) await returnVisits(sites, visited);
  if (isWanted("key")) await keys(sites, visited);
  for (const { profile } of visited) await profile.close();
  for (const server of servers) server.close();
}
