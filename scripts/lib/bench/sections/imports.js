// How the time of an import grows with its games.

import { serve } from "../../server.js";
import { newProfile } from "../browser.js";
import { figure, printTable } from "../report.js";
import { interleave } from "../sampling.js";

const ROUNDS = 3;
/** Each backup: which of its lists is filled, and with how many games. */
const BACKUPS = /** @type {const} */ ([
  ["open", 1_000],
  ["open", 4_000],
  ["games", 10_000],
  ["games", 40_000],
]);

/**
 * Returns a backup of challenges, each of which has a slot of its own while it is in progress.
 * @param {(typeof BACKUPS)[number]} contents
 */
function backupOf([list, count]) {
  const game = (/** @type {number} */ id) =>
    `v=1&game=numbers&id=${id}&day=2026-06-10&at=${id}&challenge=1&secret=${id}&max=1000000` +
    `&guesses=1${list === "games" ? `.${id}` : ""};`;
  const file = { format: "hunch-backup", version: 1, settings: "v=1", games: [], open: [] };
  const lines = Array.from({ length: count }, (_, index) => game(index + 2));
  return Buffer.from(JSON.stringify({ ...file, unread: [], [list]: lines }));
}

/**
 * Prints the time from choosing each file until the page says that it was added.
 * @param {import("../main.js").Bench} bench
 */
export async function imports({ browser, dist }) {
  const site = await serve(dist);
  const timings = await interleave(BACKUPS.map(backupOf), ROUNDS, async (buffer) => {
    const profile = await newProfile(browser, { serviceWorkers: "block" });
    const [other, page] = [await profile.newPage(), await profile.newPage()];
    await other.goto(`${site.url}#/stats/numbers`);
    await page.goto(`${site.url}#/settings`);
    const input = page.locator("input[type=file]");
    await input.evaluate((it) => it.addEventListener("input", () => performance.mark("chosen")));
    await input.setInputFiles({ name: "hunch.json", mimeType: "application/json", buffer });
    const taken = await page.waitForFunction(
      () =>
        document.querySelector(".outcome")?.textContent?.startsWith("Added") &&
        performance.measure("import", "chosen").duration,
    );
    const time = Number(await taken.jsonValue());
    await profile.close();
    return { time };
  });
  site.close();
  printTable(
    ["Backup", "Import, ms"],
    BACKUPS.map(([list, count], at) => [
      `${figure(count)} ${list === "open" ? "in progress" : "finished"}`,
      figure(timings[at].time),
    ]),
  );
}
