// Drills, and what the statistics say of how the player plays.

import {
  button,
  expect,
  expectGuesses,
  exportBackup,
  importBackup,
  link,
  message,
  open,
  openFree,
  openReview,
  outOfReach,
  play,
  reload,
  seedRandom,
  test,
} from "./support.js";

/** Plays a game of Words that falls into a trap. */
async function playTrap(page) {
  await openFree(page, "words", "secret=watch");
  await play(page, "crate", "sorry", "catch", "match", "patch", "watch");
}

test("a costly move is drilled, and comes back on a later day if it is missed", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.clock.install({ time: "2026-06-10T12:00Z" });
  await playTrap(page);
  await open(page, "stats/words");
  await expect(page.locator(".report li", { hasText: "within a trap" })).toContainText(/\d times/);
  await expect(page.locator(".openers li")).toContainText(/1 game, 1 won.*Best/);
  await page.getByRole("link", { name: /^Drill: Guessing within a trap/ }).click();
  await expect(message(page)).toHaveText(/^You played .ATCH here/);
  const position = await page
    .locator("#drill .guess[data-guess]")
    .evaluateAll((all) => all.map((row) => row.dataset.guess));
  await play(page, "hatch");
  await expect(message(page)).toContainText("will come back another day");
  await expect(page.locator("#drill [data-grade]")).toContainText(/_ATCH.*Coach/);

  await open(page, "settings");
  const other = await browser.newPage({ baseURL });
  await other.clock.install({ time: "2026-06-11T12:00Z" });
  await open(other, "settings");
  await importBackup(other, await exportBackup(page));
  await expect(other.getByText(/Added 1 game and 1 drill/)).toBeVisible();
  await open(other, "words/practice");
  await expect(message(other)).toContainText("You missed this one before");
  await expectGuesses(other, position);
  await play(other, "blimp");
  await expect(message(other)).toHaveText("Passed!");
  await open(other, "stats/words");
  await expect(other.locator("#drills-done")).toContainText(
    "passed: 1. Missed, and coming back: 0",
  );
  await other.close();
});

test("a new player gets fresh drills in each game, which fit a small phone", async ({ page }) => {
  await seedRandom(page);
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [game, guess] of [
    ["words", "xylyl"],
    ["pegs", "1111"],
    ["numbers", "1"],
  ]) {
    await open(page, `${game}/practice`);
    await expect(message(page)).toContainText("A fresh position");
    // A fresh position may already have had this guess.
    while (await page.locator(`[data-guess="${guess.replace("1111", "0000")}"]`).count()) {
      await reload(page);
      await expect(message(page)).toContainText("A fresh position");
    }
    await page.locator("#drill summary").waitFor();
    expect(await outOfReach(page, ".controls button, #drill summary")).toEqual([]);
    await play(page, guess);
    await page.locator("#drill [data-grade]").waitFor();
    expect(await outOfReach(page, ".panel .buttons button")).toEqual([]);
    await button(page, "Next puzzle").click();
    await expect(message(page)).toContainText("A fresh position");
  }
});

test("a game from elsewhere can feed practice", async ({ page }) => {
  await openReview(page, "numbers", "secret=62&guesses=50.20.75.62");
  await button(page, "Practise this").click();
  await expect(message(page)).toHaveText("You played 20 here. Find a better guess.");
  await reload(page);
  await expectGuesses(page, ["50"]);
  await play(page, 74);
  await expect(message(page)).toHaveText("Passed!");
});

test("the skill trend has a scale and values, and follows the filter", async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await play(page, "crate", "those");
  await openFree(page, "words", "secret=another&length=7");
  await page.locator("main[data-status]").waitFor();
  await play(page, "another");
  await page.evaluate(() => localStorage.removeItem("hunch:cache:reviews:words"));
  await open(page, "stats/words");
  await reload(page);
  await expect(page.locator(".trend span")).toHaveText([/^\d+$/, /^\d+$/]);
  await expect(page.locator(".scale span")).toHaveText(["100", "50", "0"]);
  await page.getByRole("combobox", { name: "Size" }).selectOption("7 letters");
  await expect(page.locator(".trend span")).toHaveCount(1);
  await expect(link(page, "Start practising")).toBeVisible();
});
