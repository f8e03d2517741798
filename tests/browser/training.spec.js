// Ratings, runs, the workout and the player's progress.

import { TRAINING } from "./screens.js";
import {
  button,
  clickAgain,
  expect,
  exportBackup,
  importBackup,
  link,
  message,
  open,
  play,
  reload,
  seedRandom,
  shareText,
  store,
  test,
} from "./support.js";

test.use({ serviceWorkers: "allow" });
// XYLYL stands for a bad guess, and in a few puzzles it is not one.
test.beforeEach(async ({ page }) => {
  await seedRandom(page);
  // A run's puzzles come from the time at which it began.
  await page.clock.setFixedTime("2026-03-09T12:00Z");
});

const rating = (page, game) => page.locator(`[data-rating=${game}]`);
const clues = (page) =>
  page.locator("#drill .guess[data-guess]").evaluateAll((all) => all.map((it) => it.dataset.guess));

/** Gives up the puzzle on the board, and goes on. */
async function giveUp(page) {
  await page.locator("#drill").waitFor();
  await clickAgain(page, "Give up");
  await clickAgain(page, /^(Next puzzle|See the result)$/);
}

test("an answer shows its clue beside the coach's, and only the first is rated", async ({
  page,
}) => {
  await open(page, "train");
  await expect(page.locator("[data-rating]")).toHaveText(["1000", "1000"]);
  await link(page, "Puzzles").first().click();
  await page.locator("#drill summary").waitFor();
  await play(page, "xylyl");
  const sides = page.locator("#drill .rivals > div");
  await expect(sides).toHaveText([/^You.*Left \d+/, /^Coach.*(Left \d+|It wins)/]);
  await expect(sides.first().getByRole("img")).toHaveAccessibleName(/^XYLYL: X (wrong|misplaced)/);
  const coachs = (await sides.last().getByRole("img").getAttribute("aria-label")).slice(0, 5);
  const [, rated] = /Your rating, still settling: (\d+) \(−\d+\)/.exec(
    await page.locator("#drill .panel").textContent(),
  );
  await button(page, "Try again").click();
  await play(page, coachs);
  await expect(message(page)).toHaveText("That one would have passed.");
  await open(page, "train");
  await expect(page.locator("[data-rating]")).toHaveText([rated, "1000"]);
});

test("a run outlasts a reload, ends at its third miss, and shares its score", async ({ page }) => {
  await open(page, "words/run");
  const run = page.locator("#run");
  await run.locator("#drill summary").waitFor();
  const first = await clues(page);
  await reload(page);
  await expect.poll(() => clues(page)).toEqual(first);
  await play(page, "xylyl");
  await reload(page);
  await expect(run).toHaveAttribute("data-lives", "2");
  await reload(page);
  await giveUp(page);
  await giveUp(page);
  await expect(run).toHaveAttribute("data-lives", "0");
  expect(await shareText(page)).toMatch(/^Hunch Words run · Score 0\n➖➖➖\nhttp.*#\/words\/run$/);
  await button(page, "New run").click();
  await expect(page.locator("#run[data-lives='3'][data-score='0'] #drill")).toBeVisible();
});

test("a riddle lists nothing, and says which clue a wrong answer breaks", async ({ page }) => {
  await open(page, "settings");
  await store(page, { "hunch:rated:words:2026-01": "v=5\n2026-01-01 1 1 1800 + 50 1800 60" });
  await open(page, "words/practice");
  while (!(await message(page).textContent()).includes("Only one word fits")) {
    await page.locator("#drill summary").waitFor();
    await reload(page);
  }
  await expect(page.locator("#drill summary")).toHaveCount(0);
  await play(page, "xylyl");
  await expect(page.locator("#drill [data-grade=blunder]")).toContainText(/The answer:.*showed/);
  await expect(button(page, "Try again")).toHaveCount(0);
});

test("the workout is on Today, plays offline, and has a result that moves with a backup", async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await open(page, "today");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await context.setOffline(true);
  await reload(page);
  await page.locator("#workout").click();
  for (let count = 0; count < 5; count++) await giveUp(page);
  await expect(page.locator("#workout")).toContainText("0/5");
  await open(page, "today");
  await expect(page.locator("#workout")).toContainText("Done for today: 0 of 5 passed.");
  await open(page, "train");
  const ratings = await page.locator("[data-rating]").allTextContents();
  expect(Math.max(...ratings)).toBeLessThan(1000);

  await open(page, "settings");
  const [backup, other] = [await exportBackup(page), await browser.newPage({ baseURL })];
  await open(other, "settings");
  await importBackup(other, backup);
  await expect(other.locator(".outcome")).toContainText("5 rated puzzles and your workouts");
  await open(other, "train");
  await expect(other.locator("[data-rating]")).toHaveText(ratings);
  await other.close();
});

test("Train draws the rating over time, and says whether Skill has really risen", async ({
  page,
}) => {
  await TRAINING.train(page);
  await expect(page.getByRole("img", { name: /^Your rating since/ })).toHaveAccessibleName(
    new RegExp(`1000 at first.*and ${await rating(page, "words").textContent()} now`),
  );
  const [careless, careful] = ["50.80.90.25.37.43.40.42", "50.25.37.43.40.42"];
  const games = [...Array(10).keys()].map((id) => {
    const guesses = id < 5 ? careless : careful;
    return `v=1&game=numbers&id=${id}&day=2026-01-02&at=${id}&secret=42&guesses=${guesses};`;
  });
  await store(page, { "hunch:past:numbers:page:1": games.join("\n") });
  await reload(page);
  await expect(page.locator("[data-trend=numbers]")).toContainText(
    /last 5 games average 100.*you are getting better.*from 10 times to 0/,
  );
  await expect(page.locator("[data-trend=pegs]")).toContainText("Finish 8 more games");
});

test("a screen reader follows the focus to a puzzle, and hears its outcome once", async ({
  page,
}) => {
  await open(page, "train");
  const heading = await page.locator("h1").elementHandle();
  await button(page, "Start a run").first().click();
  await expect(page.locator("#entry")).toBeFocused();
  // Orca misses a move of the focus away from an element that has just gone.
  expect(await heading.evaluate((it) => it.isConnected)).toBe(true);
  await play(page, "xylyl");
  await expect(page.locator("[aria-live]", { hasText: "Your rating" })).toHaveText(
    /^(Mistake|Blunder)\. .+ The coach plays: [A-Z]{5}\. Your rating/,
  );
  await expect(page.locator(".drill :is([aria-live], [role=status])")).toHaveCount(0);
});
