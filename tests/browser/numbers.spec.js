// Numbers, played from start to end.

import {
  button,
  challenge,
  expect,
  expectClues,
  expectGuesses,
  expectStatus,
  message,
  open,
  openFree,
  openCustom,
  outOfReach,
  play,
  reload,
  test,
} from "./support.js";

const entry = (page) => page.getByPlaceholder("Enter a number...");
const NINE_MISSES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

test("answers each guess, closes in, and restarts", async ({ page }) => {
  await openFree(page, "numbers", "secret=62");
  await expect(message(page)).toContainText("I am thinking of a number between 1 and 100");
  await expect(entry(page)).toHaveAttribute("inputmode", "numeric");
  await play(page, 50);
  await expect(message(page)).toHaveText("50 is too low. Guess 1 of 10.");
  await entry(page).fill("75");
  await button(page, "Guess").click();
  await expect(message(page)).toHaveText("75 is too high. Guess 2 of 10.");
  await expect(page.locator(".range b")).toHaveText("51 to 74");
  await play(page, 62);
  await expect(message(page)).toContainText("It took 3 guesses");
  await expectClues(page, ["correct", "high", "low"]);
  await button(page, "Restart").click();
  await expectStatus(page, "started");
  await expect(button(page, "Guess")).toBeVisible();
});

test("refuses a wasted guess with the reason", async ({ page }) => {
  await open(page, challenge("numbers", "secret=62"));
  await play(page, "");
  await expect(message(page)).toContainText("Enter a number");
  await play(page, "4.5");
  await expect(message(page)).toContainText("Whole numbers");
  await entry(page).fill("50");
  await play(page, "");
  for (const [guess, reason] of [
    ["0", "Out of range"],
    ["4.5", "Whole numbers"],
    ["101", "Out of range"],
    ["50", "already tried 50"],
    ["-3", "Out of range"],
  ]) {
    await entry(page).clear();
    await play(page, guess);
    await expect(message(page)).toContainText(reason);
  }
  await expectGuesses(page, ["50"]);
});

test("text that is no number is refused straight after a guess, and spoils no other", async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt("2026-06-10T12:00Z");
  await open(page, challenge("numbers", "secret=62"));
  await play(page, 50, "1-2");
  await expect(message(page)).toContainText("not a number");
  await play(page, 75);
  await expectGuesses(page, ["75", "50"]);
});

test("allows exactly ten guesses", async ({ page }) => {
  await open(page, challenge("numbers", "secret=62"));
  await play(page, ...NINE_MISSES, 62);
  await expectStatus(page, "won");
  await open(page, challenge("numbers", "secret=63"));
  await play(page, ...NINE_MISSES, 10, 63);
  await expectStatus(page, "lost");
  await expect(message(page)).toContainText("The number was 63");
  await expect(page.locator(".guess[data-guess]")).toHaveCount(10);
});

test("takes a range up to a million and a turn limit", async ({ page }) => {
  await open(page, "numbers");
  await openCustom(page);
  await page.getByLabel("Highest number").fill("1000001");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText(/^“Highest number” must.*1000001/);
  await expect(page.getByLabel("Highest number")).toBeFocused();
  await page.getByLabel("Highest number").fill("1000000");
  await page.getByLabel("Turn limit").fill("0");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText(/^“Turn limit” must/);
  await expect(page.getByLabel("Turn limit")).toBeFocused();
  await page.getByLabel("Turn limit").fill("20");
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("between 1 and 1,000,000");
  await expect(page.locator(".turns-left")).toHaveText("20 guesses left · Par 20");
});

test("a double click on the last Guess leaves the result on show", async ({ page }) => {
  await open(page, challenge("numbers", "secret=62"));
  await entry(page).fill("62");
  await button(page, "Guess").dblclick();
  await expectStatus(page, "won");
});

test("keeps a sign or a point that is typed before the input has the focus", async ({ page }) => {
  for (const [secret, guess, reason] of [
    [62, "-5", "Out of range"],
    [63, ".5", "Whole numbers"],
    [64, "--5", "not a number"],
  ]) {
    await open(page, challenge("numbers", `secret=${secret}`));
    await play(page, guess);
    await expect(message(page)).toContainText(reason);
    await expectStatus(page, "started");
  }
});

test("keys pressed away from the input go into it, and show", async ({ page }) => {
  await open(page, challenge("numbers", "secret=62"));
  const pressAway = async (key) => {
    await page.locator(".mystery").click();
    await page.keyboard.press(key);
    await expect(entry(page)).toBeFocused();
  };
  for (const key of ["-", "Backspace", "1", "2", "3", "Backspace"]) await pressAway(key);
  await expect(entry(page)).toHaveValue("12");
  await pressAway("-");
  await play(page, 3);
  await expect(message(page)).toContainText("not a number");
  for (const key of ["Backspace", "1", "2"]) await pressAway(key);
  await play(page, "");
  await expectGuesses(page, ["12"]);
});

test("a number can be pasted with no click", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  for (const [secret, keys] of [
    ["62", "ControlOrMeta+v"],
    ["63", "Shift+Insert"],
  ]) {
    await open(page, challenge("numbers", `secret=${secret}`));
    await page.evaluate((text) => navigator.clipboard.writeText(text), secret);
    await page.keyboard.press(keys);
    await play(page, "");
    await expectStatus(page, "won");
  }
});

test("text that is no number does not outlive its game", async ({ page }) => {
  await openFree(page, "numbers", "secret=62");
  await entry(page).pressSequentially("5-");
  await button(page, "New game").click();
  await entry(page).pressSequentially("7");
  await expect(entry(page)).toHaveValue("7");
});

test("a box that comes back empty is refused as empty", async ({ page }) => {
  await openFree(page, "numbers", "secret=62");
  await entry(page).pressSequentially("5-");
  await reload(page);
  await play(page, "");
  await expect(message(page)).toContainText("Enter a number");
});

test("the sheet shows the field that it refuses, and never reads bad text as blank", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "pegs");
  await openCustom(page);
  await page.getByRole("radio", { name: /^Adversary/ }).check();
  await page.getByLabel("Turn limit").pressSequentially("5-");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText(
    "“Turn limit” must be a whole number from 1 to 100.",
  );
  expect(await outOfReach(page, "dialog input[type=number]")).toEqual([]);
});
