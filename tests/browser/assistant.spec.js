// The coach, for a game that is played elsewhere.

import {
  button,
  expect,
  expectAll,
  message,
  open,
  openSheet,
  outOfReach,
  play,
  reload,
  review,
  test,
} from "./support.js";

const expectCount = (page, count) =>
  expect(page.locator("#remaining")).toHaveAttribute("data-count", String(count));
const tiles = (page) => page.locator(".notes li:first-child button.tile").all();

test("follows the clues of a peg board, and survives a reload", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "pegs/assistant");
  await expectCount(page, 1296);
  await play(page, "1122");
  await expectCount(page, 256);
  await button(page, "0 black").click();
  await button(page, "0 white").click();
  await expectCount(page, 208);
  expect(await outOfReach(page, ".notes button, .hole, .controls button")).toEqual([]);
  await reload(page);
  await expectCount(page, 208);
  await button(page, "Best guess").click();
  await expect(page.locator("#hint")).toHaveAttribute("data-guess", /^[0-5]{4}$/);
  await button(page, "New game").dblclick();
  await expectCount(page, 1296);
  await button(page, "Undo").click();
  await reload(page);
  await expectCount(page, 208);
});

test("points at the clues that conflict", async ({ page }) => {
  await open(page, "numbers");
  await openSheet(page);
  await button(page, "Assistant").click();
  await play(page, 60, 10, 40);
  await button(page, "too low").first().click();
  await expect(page.getByRole("alert")).toContainText("guesses 1 and 3 conflict");
  await expectAll(page, ".conflict .close", "aria-label", ["Remove guess 3", "Remove guess 1"]);
  await button(page, "Remove guess 1").click();
  await expectCount(page, 29);
});

test("says so when it needs the wider list", async ({ page }) => {
  await open(page, "words/assistant");
  await button(page, "Best guess").click();
  await play(page, "aahex");
  for (const tile of (await tiles(page)).slice(0, 4)) await tile.dblclick();
  await expectCount(page, 1);
  await expect(page.locator(".lead")).toContainText("counts every accepted word");
  await expect(page.locator("#hint")).toHaveAttribute("data-guess", "aahed");
});

test("waits for a clue, says when the game is solved, and offers its review", async ({ page }) => {
  await open(page, "words/assistant");
  await play(page, "tarse");
  await expect(message(page)).toContainText("TARSE is not in our word list");
  for (const place of [0, 3, 4]) await (await tiles(page))[place].dblclick();
  await expect(page.locator("#remaining")).toContainText(/usual answers, and \d+ other/);
  await play(page, "those");
  await expect(page.locator(".lead").first()).toContainText("Tap guess 2 to set its clue");
  await expect(page.locator("[role=alert], .conflict")).toHaveCount(0);
  for (const tile of await tiles(page)) await tile.dblclick();
  await expect(message(page)).toHaveText("Solved in 2 guesses!");
  await review(page);
  await expect(page.locator("#review [data-grade]")).toHaveCount(2);
  await page.goBack();
  await expect(message(page)).toHaveText("Solved in 2 guesses!");
});
