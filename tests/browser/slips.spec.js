// Double taps, grouped numbers and keys from another keyboard.

import {
  button,
  challenge,
  expect,
  expectDraft,
  expectGuesses,
  expectStatus,
  message,
  open,
  openFree,
  openCustom,
  outOfReach,
  play,
  test,
} from "./support.js";

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? "a double tap" : "a double click", () => {
    test.use({ hasTouch });

    /** Presses a control twice, wherever the first press leaves it. */
    async function pressTwice(page, control) {
      const { x, y, width, height } = await control.boundingBox();
      const point = [x + width / 2, y + height / 2];
      if (!hasTouch) return page.mouse.dblclick(...point);
      // The times are given, so that a busy machine does not slow the finger.
      const session = await page.context().newCDPSession(page);
      const start = Date.now() / 1000;
      for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchStart" ? [{ x: point[0] + step, y: point[1] }] : [];
        const timestamp = start + step * 0.06;
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
    }

    test("on the options, Start or Play again does one thing", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await openFree(page, "words", "secret=those");
      await play(page, "those");
      await pressTwice(page, button(page, "Play again"));
      await expectStatus(page, "started");
      await expectDraft(page, "");
      await pressTwice(page, page.locator(".options"));
      await pressTwice(page, button(page, "Start"));
      await expect(page.locator("dialog")).toHaveCount(0);
      await expectDraft(page, "");
      await expect(message(page)).toContainText("Guess the hidden");
      await pressTwice(page, page.locator("[data-key=l]"));
      await expectDraft(page, "ll");
    });

    test("on Guess keeps the clue, and then the result", async ({ page }) => {
      await open(page, challenge("numbers", "secret=62"));
      for (const [guess, said] of [
        ["50", "50 is too low"],
        ["62", "62 is correct"],
      ]) {
        await page.locator("#entry").fill(guess);
        await pressTwice(page, button(page, "Guess"));
        await expect(message(page)).toContainText(said);
      }
    });
  });
}

test("Enter twice on a win keeps the result", async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("those\n\n");
  await expectStatus(page, "won");
});

test("a refused number gives way to the next", async ({ page }) => {
  await open(page, challenge("numbers", "secret=62"));
  await play(page, 5, 5, 8, 101);
  await page.locator(".mystery").click();
  await play(page, 9);
  await expectGuesses(page, ["9", "8", "5"]);
});

test("a grouped number is read as meant, or refused", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await open(page, challenge("numbers", "secret=62&max=1000000&turns=20"));
  for (const unclear of ["5,5", ",5", "1,00,000"]) {
    await play(page, unclear);
    await expect(message(page)).toContainText("Whole numbers");
  }
  await play(page, "250.000", "260,000", "1,000,000");
  await page.evaluate(() => navigator.clipboard.writeText("12,345"));
  await page.keyboard.press("ControlOrMeta+v");
  await play(page, "");
  await expectGuesses(page, ["12345", "1000000", "260000", "250000"]);

  await openCustom(page);
  await page.getByLabel("Highest number").clear();
  await page.keyboard.type("5,000\n");
  await expect(message(page)).toContainText("between 1 and 5,000");
});

test("a key from another script says why it does nothing", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  for (const [game, said] of [
    ["words", "Use only the letters A to Z, not “ж”."],
    ["pegs", "“ж” is not a key of this game."],
  ]) {
    await open(page, game);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ж", text: "ж" });
    await expect(message(page)).toContainText(said);
  }
});

test("the sheet's limit follows the range, and warns of one too low", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "numbers");
  await openCustom(page);
  await page.getByLabel("Highest number").fill("1000000");
  await expect(page.getByLabel("Turn limit")).toHaveValue("20");
  await page.getByLabel("Turn limit").fill("15");
  await expect(page.locator("dialog")).toContainText("perfect play needs 20 guesses");
  expect(await outOfReach(page, ".warning, input:focus")).toEqual([]);
  await page.getByRole("radio", { name: /^Liar/ }).check();
  await button(page, "Assistant").click();
  await expect(page.getByRole("alert")).toContainText("cannot follow the Liar mode");
  await button(page, "Set one for a friend").click();
  await page.reload();
  await expect(page.locator(".rules")).toHaveText("Limit: 15 guesses");
  await expect(page.locator(".options")).toContainText("Liar · 1 to 1,000,000");
});
