// How long a player waits for a riddle to be set, and for the adversary's reply.

import { serve } from "../../server.js";
import { newProfile } from "../browser.js";
import { joinGame } from "../player.js";
import { figure, printTable } from "../report.js";
import { median } from "../sampling.js";

/** @typedef {import("../browser.js").Page} Page */

const ROUNDS = 5;
/** A name, a kind, and a puzzle of that size to start from. */
const RIDDLES = [
  ["Words, 5 letters", "words", "secret=those&given=crane"],
  ["Words, 9 letters", "words", "secret=adventure&given=beautiful"],
  ["Pegs 4×6", "pegs", "secret=0123&given=0011"],
  ["Pegs 5×8", "pegs", "secret=01234&colours=8&given=00112"],
  ["Pegs 6×10", "pegs", "secret=012345&colours=10&given=001122"],
];
/** A name, a kind, settings, and the keys of a first guess. */
const DUELS = [
  ["Words, 5 letters", "words", "", "crane"],
  ["Pegs 4×6", "pegs", "", "1122"],
  ["Numbers to 100", "numbers", "", "50"],
  ["Pegs 6×10", "pegs", "&pegs=6&colours=10", "112233"],
  ["Numbers to 1,000,000", "numbers", "&max=1000000", "500000"],
];

/**
 * Opens a free game that has no guesses yet, and returns the moves in its page.
 * @param {Page} page
 * @param {string} kind
 * @param {string} query
 */
async function openFree(page, kind, query) {
  const record = `v=1&game=${kind}&id=1&day=2026-01-01&at=1&${query};`;
  await page.evaluate(
    ([kind, record]) => {
      localStorage.setItem(`hunch:open:${kind}`, record);
      location.hash = `#/${kind}`;
    },
    [kind, record],
  );
  await page.reload({ waitUntil: "networkidle" });
  return joinGame(page);
}

/**
 * Returns the milliseconds that New game takes to show a riddle, some times at each level.
 * @param {Page} page
 * @param {string[]} riddle
 */
async function riddleWaits(page, [, kind, query]) {
  const waits = [];
  for (const level of ["easy", "medium", "hard"]) {
    const player = await openFree(page, kind, `${query}&mode=riddle&level=${level}`);
    for (let round = 0; round < ROUNDS; round++) {
      const wait = await player.evaluate(async ({ click, frame }) => {
        await frame();
        return click("New game", ".guess.given");
      });
      waits.push(wait);
    }
  }
  return waits;
}

/**
 * Returns the milliseconds of the adversary's first reply, and of the page's longest pause in it.
 * @param {Page} page
 * @param {string[]} duel
 */
async function duelWaits(page, [, kind, settings, keys]) {
  const player = await openFree(page, kind, `mode=adversary${settings}`);
  return player.evaluate(async ({ type, press, frame }, keys) => {
    type(keys);
    await frame();
    let [last, pause] = [performance.now(), 0];
    const beat = () => {
      pause = Math.max(pause, performance.now() - last);
      last = performance.now();
    };
    const pulse = setInterval(beat);
    const reply = await press("Enter", ".guess[data-clue]");
    beat();
    clearInterval(pulse);
    return { reply, pause };
  }, keys);
}

/**
 * Prints the waits for riddles, and then for the adversary.
 * @param {import("../main.js").Bench} bench
 */
export async function modes({ browser, dist }) {
  const site = await serve(dist);
  const profile = await newProfile(browser);
  const page = await profile.newPage();
  await page.goto(site.url);
  try {
    const riddles = [];
    for (const riddle of RIDDLES) {
      const waits = await riddleWaits(page, riddle);
      riddles.push([riddle[0], figure(median(waits)), figure(Math.max(...waits))]);
    }
    printTable(["Setting a riddle", "Median, ms", "Slowest, ms"], riddles);
    const duels = [];
    for (const duel of DUELS) {
      const taken = [];
      for (let round = 0; round < ROUNDS; round++) taken.push(await duelWaits(page, duel));
      const [replies, pauses] = [taken.map((one) => one.reply), taken.map((one) => one.pause)];
      duels.push([duel[0], figure(median(replies)), figure(median(pauses))]);
    }
    printTable(["The adversary's first reply", "Reply, ms", "Longest pause, ms"], duels);
  } finally {
    await profile.close();
    site.close();
  }
}
