// Words, played from start to end.

import {
  button,
  challenge,
  expect,
  expectAll,
  expectClues,
  expectDraft,
  expectGuesses,
  expectStatus,
  message,
  open,
  openFree,
  openCustom,
  play,
  reload,
  test,
} from "./support.js";

test("marks repeated letters, and shows the best that is known on each key", async ({ page }) => {
  for (const [secret, guess, clue] of [
    ["those", "geese", "00022"],
    ["wedge", "dodge", "00222"],
    ["edict", "teeth", "11000"],
    ["shard", "shows", "22000"],
  ]) {
    await open(page, challenge("words", `secret=${secret}`));
    await play(page, guess);
    await expectClues(page, [clue]);
  }
  await play(page, "roast");
  await expect(page.locator(".letter.correct")).toHaveText(["S", "H", "A"]);
  await expectAll(page, "#keyboard .correct", "data-key", ["a", "s", "h"]);
  await expectAll(page, "#keyboard .misplaced", "data-key", ["r"]);
  await expectAll(page, "#keyboard .wrong", "data-key", ["w", "t", "o"]);
});

test("shakes the row and gives the reason, at no cost", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate");
  for (const [keys, reason] of [
    ["sla\n", "Not enough letters"],
    ["slates", "Too many letters"],
    ["qqqqq\n", "QQQQQ is not in the word list"],
    ["slate\n", "already tried SLATE"],
  ]) {
    await page.keyboard.type(keys);
    await expect(message(page)).toContainText(reason);
    await expect(page.locator(".guess.active")).toHaveClass(/shake/);
    for (let left = 5; left > 0; left--) await page.keyboard.press("Backspace");
  }
  await expectGuesses(page, ["slate"]);
});

const MISSES = ["slate", "crony", "build", "jumpy", "vixen", "waltz"];

test("praises a win by its turn", async ({ page }) => {
  const praises = ["Incredible", "Amazing", "Excellent", "Great", "Good", "Phew!"];
  for (const [misses, praise] of praises.entries()) {
    const secret = ["those", "shard", "wedge", "happy", "agree", "least"][misses];
    await open(page, challenge("words", `secret=${secret}`));
    await play(page, ...MISSES.slice(0, misses), secret);
    await expect(message(page)).toHaveText(praise);
    await expectStatus(page, "won");
  }
});

test("hides the word until a loss, then keeps it on show until Enter", async ({ page }) => {
  await openFree(page, "words", "secret=wedge");
  await expectStatus(page, "started");
  await play(page, ...MISSES.slice(0, 5));
  await expectStatus(page, "playing");
  expect(await page.locator("body").innerHTML()).not.toMatch(/wedge/i);
  await play(page, MISSES[5], "wedge");
  await expectGuesses(page, MISSES);
  await reload(page);
  await expectStatus(page, "lost");
  await expect(page.locator("#secret[data-secret=wedge]")).toBeInViewport();
  await page.keyboard.press("Enter");
  await expectStatus(page, "started");
});

test("a double press of the last Enter leaves the result on show", async ({ page }) => {
  const start = Date.UTC(2026, 5, 10, 12);
  await page.clock.setFixedTime(start);
  await openFree(page, "words", "secret=those");
  await page.clock.setFixedTime(start + 5000);
  await play(page, "those", "");
  await expectStatus(page, "won");
  await page.clock.setFixedTime(start + 6000);
  await page.keyboard.press("Enter");
  await expectStatus(page, "started");
});

test("a double tap on the last Enter presses nothing that appears under it", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await page.keyboard.type("those");
  await page.locator("[data-key=enter]").dblclick({ delay: 50 });
  await expectStatus(page, "won");
  await expect(page.locator(".panel .part")).toHaveCount(0);
});

test("names the clue that a guess breaks under the hard and strict rules", async ({ page }) => {
  await open(page, challenge("words", "secret=cynic&rule=hard"));
  await play(page, "cecum", "candy");
  await expect(message(page)).toHaveText("The word needs two Cs, as CECUM showed.");
  await expectGuesses(page, ["cecum"]);
  await open(page, challenge("words", "secret=those&rule=strict"));
  await play(page, "build", "blast");
  await expect(message(page)).toContainText("as BUILD showed");
  await expectGuesses(page, ["build"]);
});

test("takes a new rule only with a new game", async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await play(page, "slate");
  await openCustom(page);
  await page.getByRole("radio", { name: /^Hard/ }).check();
  await page.keyboard.press("Escape");
  await play(page, "build");
  await expectGuesses(page, ["slate", "build"]);
  await openCustom(page);
  await page.getByRole("radio", { name: /^Hard/ }).check();
  await button(page, "Start").click();
  await expectStatus(page, "started");
  await expect(page.locator(".options")).toContainText("hard");
});

test("takes a key that comes straight after the sheet is dismissed", async ({ page }) => {
  await open(page, "words");
  await openCustom(page);
  await page.evaluate(() => {
    document.querySelector("dialog").requestClose();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "b", bubbles: true }));
  });
  await expectDraft(page, "b");
  await expect(page.locator("dialog")).toHaveCount(0);
});
