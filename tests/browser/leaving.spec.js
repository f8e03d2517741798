// Leaving a game and coming back to it.

import {
  button,
  expect,
  expectAll,
  expectDraft,
  expectGuesses,
  open,
  openFree,
  reload,
  stat,
  stored,
  test,
} from "./support.js";

test("boards, drafts, rules and keys survive a switch and a reload", async ({ page }) => {
  await openFree(page, "words", "secret=those&rule=hard");
  await page.keyboard.type("slate\nst");
  await openFree(page, "pegs", "secret=0123");
  await page.keyboard.type("1111\n23");
  await openFree(page, "numbers", "secret=62");
  await page.keyboard.type("50\n75");
  for (const leave of [() => open(page, "settings"), () => reload(page)]) {
    await leave();
    await open(page, "words");
    await expectGuesses(page, ["slate"]);
    await expectDraft(page, "st");
    await expectAll(page, "#keyboard .correct", "data-key", ["e"]);
    await expect(page.locator(".options")).toContainText("hard");
    await open(page, "pegs");
    await expectGuesses(page, ["0000"]);
    await expectDraft(page, "12__");
    await open(page, "numbers");
    await expectGuesses(page, ["50"]);
    await expect(page.locator("#entry")).toHaveValue("75");
  }
});

test("the instructions stay closed, or open", async ({ page }) => {
  await open(page, "pegs");
  for (const isOpen of [false, true]) {
    await page.getByText("How to play").click();
    const isSavedClosed = async () => !!(await stored(page))["hunch:settings"]?.includes("closed");
    await expect.poll(isSavedClosed).toBe(!isOpen);
    await button(page, "New game").click();
    await expect(page.locator(".help")).toHaveJSProperty("open", isOpen);
    await reload(page);
    await expect(page.locator(".help .example")).toBeVisible({ visible: isOpen });
  }
});

test("Undo takes back New game, even after a double click", async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("slate\ncr");
  await button(page, "New game").dblclick();
  await expectGuesses(page, []);
  await button(page, "Undo").click();
  await expectGuesses(page, ["slate"]);
  await expectDraft(page, "cr");
  await open(page, "stats/words");
  await expect(stat(page, "played")).toHaveText("0");
});
