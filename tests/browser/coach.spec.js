// Hints, reviews and the skill trend.

import fs from "node:fs";
import {
  bestGuess,
  button,
  challenge,
  expect,
  expectDraft,
  expectGuesses,
  expectStatus,
  link,
  open,
  openFree,
  outOfReach,
  play,
  reload,
  review,
  shareText,
  stat,
  store,
  stored,
  test,
} from "./support.js";

const remaining = (page) => page.locator("#remaining");

test("a hint comes in steps, and marks the game", async ({ page }) => {
  await openFree(page, "pegs", "secret=0123");
  await play(page, "1122");
  await button(page, "Hint").click();
  await expect(remaining(page)).toHaveAttribute("data-count", "208");
  await expect(page.locator("#hint, .secrets, #secret")).toHaveCount(0);
  await button(page, "List them").click();
  await expect(page.locator(".secrets")).toBeVisible();
  await button(page, "Best guess").click();
  const best = await page.locator("#hint").getAttribute("data-guess");
  await button(page, "Use it").click();
  await expectDraft(page, best);
  await button(page, "Submit").click();
  await expectGuesses(page, [best, "0011"]);
  await expect(remaining(page)).toHaveCount(0);
  await reload(page);
  await play(page, "1234");
  expect(await shareText(page)).toContain("with hints");
  await open(page, "stats/pegs");
  await expect(page.locator(".past li")).toContainText("with hints");
  await expect(page.locator(".trend")).toHaveCount(0);
});

test("a hint can be followed by keyboard alone", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123"));
  await button(page, "Hint").press("Enter");
  await button(page, "Best guess").press("Enter");
  const best = await page.locator("#hint").getAttribute("data-guess");
  await expect(button(page, "Use it")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expectGuesses(page, [best]);
});

test("on a phone a hint moves no control and hides no part of the active row", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [game, query, guesses] of [
    ["words", "secret=those", ["build", "jumpy", "crank", "vixen"]],
    ["pegs", "secret=0123", ["1122", "3344"]],
  ]) {
    await open(page, challenge(game, query));
    await play(page, ...guesses);
    const before = await page.locator(".controls").boundingBox();
    await bestGuess(page);
    expect(await page.locator(".controls").boundingBox()).toEqual(before);
    expect(await outOfReach(page, ".active :is(.letter, .hole), .controls button")).toEqual([]);
  }
});

test("the review of a win adds up, in each game", async ({ page }) => {
  for (const [game, secret, guesses] of [
    ["words", "those", ["slate", "crony", "those"]],
    ["pegs", "0123", ["1111", "2233", "1234"]],
    ["numbers", "62", [10, 70, 62]],
  ]) {
    await open(page, challenge(game, `secret=${secret}`));
    await play(page, ...guesses);
    await review(page);
    const par = Number(await page.locator("#review").getAttribute("data-par"));
    const turns = await page
      .locator("#review [data-cost][data-luck]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.cost - dataset.luck));
    expect(turns).toHaveLength(3);
    expect(turns.reduce((sum, turn) => sum + turn, par)).toBeCloseTo(3, 2);
  }
});

test("a game from the history can be replayed off the record", async ({ page }) => {
  await openFree(page, "numbers", "secret=62");
  await play(page, 10, 70, 62);
  await open(page, "stats/numbers");
  await expect(page.locator(".trend span")).toHaveCount(1);
  await page.locator(".past a").click();
  await review(page);
  const before = await stored(page);
  await button(page, "Explore").nth(1).click();
  await button(page, "Replay from guess 2").click();
  await expectGuesses(page, ["10"]);
  await bestGuess(page);
  await play(page, 62);
  await expectStatus(page, "won");
  await button(page, "Leave the replay").click();
  await expect(page.locator("#review [data-grade]")).toHaveCount(3);
  await link(page, "Back to the game").click();
  await expectGuesses(page, ["62", "70", "10"]);
  expect(await stored(page)).toEqual(before);
});

test("the skill trend ignores luck, and is kept without the coach", async ({ page, context }) => {
  for (const secret of [50, 1]) {
    await openFree(page, "numbers", `secret=${secret}`);
    await play(page, secret);
  }
  await open(page, "stats/numbers");
  await expect(stat(page, "won")).toHaveText("2");
  const trend = page.getByRole("img", { name: /oldest game first: 100; [5-8]\d;$/ });
  await expect(trend).toBeVisible();
  await context.route(/worker-/, (route) => route.abort());
  await reload(page);
  await expect(trend).toBeVisible();
});

for (const [fault, file, response] of [
  ["missing", /worker-\w+\.wasm/, { status: 404 }],
  ["crashed", /worker-\w+\.js/, { contentType: "text/javascript", body: "throw Error('Crash')" }],
]) {
  test(`a ${fault} coach leaves the game working`, async ({ page, context, problems }) => {
    await context.route(file, (route) => route.fulfill(response));
    await open(page, challenge("numbers", "secret=62"));
    await button(page, "Hint").click();
    await expect(page.getByRole("alert")).toContainText("The games still work");
    await context.unroute(file);
    await button(page, "Retry").click();
    await expect(remaining(page)).toHaveAttribute("data-count", "100");
    await play(page, 62);
    await expectStatus(page, "won");
    const unexpected = problems.splice(0).filter((text) => !/404|Crash/.test(text));
    expect(unexpected).toEqual([]);
  });
}

test("a hint offers an everyday word, and keeps a sharper one under Details", async ({ page }) => {
  await open(page, challenge("words", "secret=humph"));
  await play(page, "slate");
  const secrets = fs.readFileSync("assets/words/secrets-5.txt", "utf8").split("\n");
  expect(secrets).toContain(await bestGuess(page));
  await page.locator(".coach summary").click();
  const [sharper] = /[A-Z]{5}/.exec(await page.locator(".coach details p").textContent());
  expect(secrets).not.toContain(sharper.toLowerCase());
});

test("statistics say that they are not final while games await the coach", async ({
  page,
  context,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/worker-\w+\.wasm/, (route) => released.then(() => route.continue()));
  await open(page, "settings");
  const game = "v=1&game=numbers&id=1&day=2026-06-10&at=1&secret=62&guesses=10.62;";
  await store(page, { "hunch:past:numbers:page:1": game });
  await open(page, "stats/numbers");
  await expect(page.locator("#reviewing")).toBeVisible();
  release();
  await expect(page.locator(".trend span")).toHaveCount(1);
  await expect(page.locator("#reviewing")).toHaveCount(0);
});
