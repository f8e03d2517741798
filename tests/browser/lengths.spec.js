// Words of 4 to 11 letters.

import {
  bestGuess,
  button,
  challenge,
  expect,
  expectGuesses,
  expectStatus,
  open,
  openCustom,
  outOfReach,
  overflow,
  play,
  reload,
  startWith,
  test,
} from "./support.js";

const WORDS = [
  "word",
  "those",
  "garden",
  "kitchen",
  "mountain",
  "breakfast",
  "understand",
  "information",
];

test.use({ viewport: { width: 320, height: 568 } });

test("every length starts from the sheet and fits the screen", async ({ page }) => {
  await open(page, "words");
  for (const word of WORDS) {
    await startWith(page, word.length);
    await expect(page.locator(".active .letter")).toHaveCount(word.length);
    await play(page, word);
    await expectGuesses(page, [word]);
    expect(await outOfReach(page, ".letter"), word).toEqual([]);
    expect(await overflow(page)).toBe(0);
  }
  await reload(page);
  await expectGuesses(page, ["information"]);
  await openCustom(page);
  const lengths = page.getByRole("group", { name: "Letters" }).locator("label");
  const tops = await lengths.evaluateAll((all) => all.map((choice) => choice.offsetTop));
  expect(new Set(tops).size).toBe(1);
});

test("a list that cannot be loaded gets a message and a retry", async ({ page, problems }) => {
  await page.route(/words-7-/, (route) => route.abort());
  await open(page, challenge("words", "secret=kitchen"));
  await expect(page.getByRole("alert")).toContainText("7-letter words could not be loaded");
  await page.unroute(/words-7-/);
  await button(page, "Retry").click();
  await expectStatus(page, "started");
  await play(page, "kitchen");
  await expectStatus(page, "won");
  expect(problems.splice(0).filter((text) => !text.includes("ERR_FAILED"))).toEqual([]);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit is enough for every length and the coach", async ({ page, context }) => {
    await open(page, "settings");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await reload(page);
    for (const word of WORDS) {
      await open(page, challenge("words", `secret=${word}`));
      await expect(page.locator(".active .letter")).toHaveCount(word.length);
    }
    await play(page, "development");
    expect(await bestGuess(page)).toHaveLength(11);
  });
});
