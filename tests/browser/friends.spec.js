// Challenges between two people, each with a browser of their own.

import {
  button,
  challenge,
  expect,
  expectGuesses,
  expectStatus,
  message,
  open,
  openFree,
  outOfReach,
  play,
  review,
  sharedRoute as send,
  shareText,
  stat,
  test as base,
} from "./support.js";

const test = base.extend({
  friend: async ({ browser, baseURL }, use) => {
    const friend = await browser.newPage({ baseURL });
    await use(friend);
    await friend.close();
  },
});

const scores = (page) => page.locator(".rivals h2");

test("a challenge is listed, resumed, compared and answered", async ({ page, friend }) => {
  await openFree(page, "words", "secret=those");
  await button(page, "Hint").click();
  await page.locator("#remaining").waitFor();
  await play(page, "slate", "those");
  const route = await send(page);
  expect(route).toMatch(/^words\/puzzle\//);

  await open(friend, `${route}).`);
  await play(friend, "crane");
  await open(friend, "stats/words");
  await friend.getByRole("link", { name: /Unfinished/ }).click();
  await play(friend, "moist", "those");
  const reply = await send(friend);
  await open(friend, "stats/words");
  await friend.getByRole("combobox", { name: "Mode" }).selectOption({ label: "Challenges" });
  await friend.getByRole("link", { name: /Won in 3/ }).click();
  await expect(scores(friend)).toHaveText(["You · 3/6", "Your friend · 2/6 · with hints"]);

  await open(page, `${reply}?utm_source=chat`);
  await expectGuesses(page, ["slate", "those"]);
  await expect(page.locator(".rivals > p")).toHaveText("You win by 1 guess. You had hints.");
});

test("a challenge to today's daily is played as the daily", async ({ page, friend }) => {
  for (const player of [page, friend]) await player.clock.install({ time: "2026-03-09T12:00Z" });
  await open(friend, "numbers/daily");
  await play(friend, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  const secret = await friend.locator("#secret").getAttribute("data-secret");
  await open(page, await send(friend));
  await play(page, secret);
  await expect(scores(page)).toHaveCount(2);
  await open(page, "stats/numbers");
  await expect(stat(page, "daily-streak")).toHaveText("1");
});

test("a replay is marked, is no score to beat, and Back leads to the review", async ({
  page,
  friend,
}) => {
  await openFree(page, "words", "secret=those");
  await play(page, "slate", "those");
  await review(page);
  await button(page, "Explore").nth(0).click();
  await page.getByRole("button", { name: "Replay from guess 1" }).click();
  await play(page, "those");
  expect(await shareText(page)).toContain("1/6 · replay");
  await open(friend, await send(page));
  await play(friend, "those");
  await expectStatus(friend, "won");
  await expect(scores(friend)).toHaveCount(0);
  await page.goBack();
  await expect(page.locator("#review [data-grade]")).toHaveCount(2);
  await page.goBack();
  await expectGuesses(page, ["slate", "those"]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("a riddle's review does not cover the comparison", async ({ page }) => {
    await open(
      page,
      challenge("words", "mode=riddle&secret=those&given=slate.chose&guesses=those"),
    );
    await play(page, "those");
    await page.locator("#review").waitFor();
    expect(await outOfReach(page, ".rivals > p")).toEqual([]);
  });

  test("a long word stays on one line in the comparison", async ({ page }) => {
    await open(page, challenge("words", "secret=information&guesses=development.information"));
    await play(page, "information");
    await expect(scores(page)).toHaveCount(2);
    const isOneLine = (row) =>
      row.firstChild.offsetTop === row.lastChild.offsetTop && row.scrollWidth <= row.clientWidth;
    for (const row of await page.locator(".rivals .small").all()) {
      expect(await row.evaluate(isOneLine)).toBe(true);
    }
  });
});

test("the way on from a challenge says where it leads", async ({ page }) => {
  await openFree(page, "numbers", "secret=62&guesses=50");
  await open(page, challenge("numbers", "secret=7"));
  await play(page, 7);
  await button(page, "Back to your game").click();
  await expectGuesses(page, ["50"]);
  await button(page, "New game").click();
  await expect(message(page)).toContainText("The last game counts as given up.");
  await button(page, "Undo").click();
  await open(page, "numbers/daily");
  await button(page, "New game").click();
  await expect(message(page)).toContainText("Your other game is kept under Statistics.");
});
