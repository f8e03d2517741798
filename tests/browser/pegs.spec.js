// Pegs, played from start to end.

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
  openCustom,
  openSheet,
  play,
  test,
} from "./support.js";

test("scores guesses, newest first, and celebrates a win", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0012"));
  await expect(page.locator(".covered")).toHaveCount(4);
  await play(page, "2311", "2166");
  await expectClues(page, ["1,1", "0,4"]);
  await expect(page.locator(".history .turn")).toHaveText(["2", "1"]);
  await expectAll(page, ".fresh .pin", "class", ["pin black", "pin white", "pin", "pin"]);
  await expect(page.locator(".turns-left")).toHaveText("8 guesses left");
  await expect(page.locator("#secret")).toHaveCount(0);
  await play(page, "1123");
  await expect(page.locator("#secret")).toHaveAttribute("data-secret", "0012");
  await expect(page.locator(".confetti")).toBeAttached();
  await button(page, "Play again").click();
  await expectStatus(page, "started");
});

test("cycles a hole, fills from the colours, and needs every hole", async ({ page }) => {
  await open(page, challenge("pegs", "secret=012&colours=3"));
  const [hole, palette] = [page.locator(".hole").nth(1), page.locator(".palette")];
  await expect(palette).toHaveCSS("border-top-color", "rgba(0, 0, 0, 0)");
  for (const draft of ["_0_", "_1_", "_2_", "_0_"]) {
    await hole.click();
    await expectDraft(page, draft);
  }
  await expect(hole).toHaveCSS("cursor", "pointer");
  await expect(palette).not.toHaveCSS("border-top-color", "rgba(0, 0, 0, 0)");
  await page.getByRole("button", { name: /^blue/ }).click();
  await expectDraft(page, "_2_");
  await button(page, "Submit").click();
  await expect(message(page)).toContainText("Fill every hole");
  await page.getByRole("button", { name: /^yellow/ }).click();
  await page.getByRole("button", { name: /^red/ }).click();
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["021"]);
  await button(page, "Repeat row").click();
  await expectDraft(page, "021");
});

test("takes digits, arrows, Backspace and C", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123&colours=10"));
  await play(page, "1290");
  for (const [key, draft] of [
    ["c", "0189"],
    ["Backspace", "018_"],
    ["ArrowLeft", "018_"],
    ["ArrowDown", "017_"],
    ["ArrowRight", "017_"],
    ["ArrowUp", "0170"],
  ]) {
    await page.keyboard.press(key);
    await expectDraft(page, draft);
  }
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["0170", "0189"]);
});

test("says why a row is refused", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123&repeats=0"));
  await play(page, "1123");
  await expect(message(page)).toHaveText("Repeats are off: use red only once.");
  await expectGuesses(page, []);
  await open(page, challenge("pegs", "secret=0123&rule=strict"));
  await play(page, "5555", "5123");
  await expect(message(page)).toContainText("does not fit guess 1");
  await expectGuesses(page, ["4444"]);
});

test("can be lost, and takes no guess after the end", async ({ page }) => {
  await open(page, challenge("pegs", "secret=01&turns=2"));
  await play(page, "33", "44", "12");
  await expectStatus(page, "lost");
  await expectGuesses(page, ["33", "22"]);
  await expect(page.locator("#secret")).toHaveAttribute("data-secret", "01");
});

test("starts each preset, and refuses impossible settings", async ({ page }) => {
  await open(page, "pegs");
  await expect(page.locator(".turns-left")).toHaveText("10 guesses left");
  for (const [name, pegs, colours] of [
    ["Starter 3×6", 3, 6],
    ["Classic 4×6", 4, 6],
    ["4×8", 4, 8],
    ["Super 5×8", 5, 8],
    ["Bulls and Cows", 4, 10],
  ]) {
    await openSheet(page);
    await page.getByRole("radio", { name }).check();
    await button(page, "Start").click();
    await expect(page.locator(".hole")).toHaveCount(pegs);
    await expect(page.locator(".swatch")).toHaveCount(colours);
  }
  await expect(page.locator(".swatch [data-digit]")).toHaveCount(10);
  await openCustom(page);
  await page.locator("dialog").getByRole("group", { name: "Digits" }).getByLabel("3").check();
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("4 places need at least 4 digits");
});

test("Space cycles the hole that has the focus, and stays on it", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123"));
  const hole = page.locator(".hole").nth(1);
  await hole.focus();
  for (const draft of ["_0__", "_1__", "_2__"]) {
    await page.keyboard.press("Space");
    await expectDraft(page, draft);
    await expect(hole).toBeFocused();
  }
  // The last digit fills the row, and leaves the focus on the first hole.
  await page.keyboard.type("4444 ");
  await expectDraft(page, "4333");
});

test("Tab passes the row without moving the cursor", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123"));
  await page.keyboard.press("Tab");
  await expect(page.locator(".hole").first()).toBeFocused();
  for (let colour = 0; colour < 4; colour++) {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await expectDraft(page, "0123");
});

test("Bulls and Cows is played in its own terms", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123&colours=10&repeats=0&digits=1"));
  await play(page, 1345);
  await expect(message(page)).toHaveText("1 bull and 2 cows.");
  await expect(page.locator(".help")).toContainText("A bull is a right digit");
  const shown = await page.locator("main").ariaSnapshot();
  expect(shown).not.toMatch(/colour|black|white/i);
});
