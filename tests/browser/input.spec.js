// Real keys, the on-screen keyboard and touch.

import {
  button,
  challenge,
  expect,
  expectDraft,
  expectGuesses,
  link,
  message,
  narration,
  open,
  openFree,
  openSheet,
  play,
  test,
} from "./support.js";

const key = (page, name) => page.locator(`#keyboard [data-key=${name}]`);
const field = (page) => page.getByRole("textbox", { name: "Your guess" });

test.beforeEach(({ page }) => openFree(page, "words", "secret=those"));

test("Enter after a click on a key submits, and types nothing", async ({ page }) => {
  for (const letter of "quiet") await key(page, letter).click();
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["quiet"]);
});

test("shortcuts and other keys are left to the browser", async ({ page }) => {
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  for (const keys of ["Control+a", "Alt+b", "Meta+c", "1", "F2", "z"])
    await page.keyboard.press(keys);
  await expectDraft(page, "z");
  expect(await page.evaluate(() => window.taken)).toEqual(["z"]);
});

test("capitals and the keypad's Enter work, and typing follows the character", async ({ page }) => {
  await page.keyboard.type("SL");
  await page.locator("main").dispatchEvent("keydown", { key: "a", code: "KeyQ" });
  await page.keyboard.type("TE");
  await page.keyboard.press("NumpadEnter");
  await expectGuesses(page, ["slate"]);
});

test("typing goes on after a click elsewhere on the page", async ({ page }) => {
  await page.getByText("How to play").click();
  await play(page, "slate");
  await link(page, "Words").click();
  await play(page, "crony");
  await expectGuesses(page, ["slate", "crony"]);
});

test("Enter still submits after the mouse has used the instructions or the sheet", async ({
  page,
}) => {
  const detours = {
    slate: () => page.getByText("How to play").click(),
    crony: () => openSheet(page).then(() => button(page, "Close").click()),
    build: () => openSheet(page).then(() => page.mouse.click(5, 5)),
  };
  for (const [word, detour] of Object.entries(detours)) {
    await page.keyboard.type(word);
    await detour();
    await expect(field(page)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expectGuesses(page, Object.keys(detours));
});

test("Close returns the focus to the button that the keyboard opened the sheet with", async ({
  page,
}) => {
  const options = page.getByRole("button", { name: /options$/ });
  await options.press("Enter");
  await button(page, "Close").press("Enter");
  await expect(options).toBeFocused();
});

test("Enter works a button that was reached with Tab", async ({ page }) => {
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.type("x");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.type("s");
  await expectDraft(page, "s");
});

test("each board's field has the focus at once, and keeps it from turn to turn", async ({
  page,
}) => {
  for (const [game, query, guess] of [
    ["words", "secret=those", "slate"],
    ["pegs", "secret=0123", "1122"],
    ["numbers", "secret=62", "50"],
  ]) {
    await open(page, challenge(game, query));
    await expect(page.locator("#entry")).toBeFocused();
    await page.locator("#entry").evaluate((it) => (it.onblur = () => (it.dataset.left = "")));
    await play(page, guess);
    await expect(page.locator("[data-clue]")).toHaveCount(1);
    await expect(page.locator("#entry:not([data-left])")).toBeFocused();
    await expect(page.locator("#entry")).toHaveValue("");
    await button(page, "Hint").press("Escape");
    await expect(page.locator("#entry")).toBeFocused();
  }
});

test("the field takes a dead key, an input method and the edit of a selection", async ({
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.type("caf");
  await compose("´");
  await expectDraft(page, "caf");
  await session.send("Input.insertText", { text: "é" });
  await expectDraft(page, "cafe");
  await page.keyboard.type("5");
  await expect(field(page)).toHaveValue("CAFE");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("s");
  await expectDraft(page, "s");
  for (const text of ["l", "la", "lat"]) await compose(text);
  await session.send("Input.insertText", { text: "late" });
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["slate"]);
  await compose("か");
  await session.send("Input.insertText", { text: "か" });
  await expect(message(page)).toContainText("Use only the letters A to Z");
});

test("a real paste is entered once", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write", "clipboard-read"]);
  await page.evaluate(() => navigator.clipboard.writeText("la"));
  await page.keyboard.type("s");
  await page.keyboard.press("Control+v");
  await play(page, "te");
  await expectGuesses(page, ["slate"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("its own keyboard is not called up", async ({ page }) => {
    await page.locator(".active .letter").nth(2).tap();
    await expect(field(page)).toBeFocused();
    await expect(field(page)).toHaveAttribute("inputmode", "none");
    await open(page, "numbers");
    await expect(page.locator("#entry")).not.toBeFocused();
  });

  test("a screen reader is told the row as it is tapped in", async ({ page }) => {
    for (const letter of "sl") await key(page, letter).tap();
    await expect(narration(page)).toHaveText("S L");
  });

  test("two quick taps are two letters, with no zoom", async ({ page }) => {
    const { x, y } = await key(page, "o").boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await page.touchscreen.tap(x + 10, y + 10);
    await expectDraft(page, "oo");
    await expect(key(page, "o")).toHaveCSS("touch-action", "manipulation");
  });
});

test.describe("on a busy device", () => {
  // Every step seems to outlast a frame, and keys overtake timers, as they do in a browser.
  test.beforeEach(({ page }) =>
    page.evaluate(() => {
      let now = Date.now();
      Date.now = () => (now += 20);
      const wait = setTimeout;
      window.setTimeout = (task, delay = 0) => wait(task, delay + 2000);
    }),
  );

  test("each number is played as it was typed", async ({ page }) => {
    await open(page, challenge("numbers", "secret=7&max=1000000&turns=20"));
    await page.getByPlaceholder("Enter a number...").waitFor();
    await play(page, "500000", "250000", "1e3", "62500", "4.5");
    await expect(message(page)).toContainText("Whole numbers");
    await expectGuesses(page, ["62500", "1000", "250000", "500000"]);
  });

  test("keys go to the game that has just been opened", async ({ page }) => {
    await open(page, challenge("pegs", "secret=0123"));
    await play(page, "1122");
    await open(page, challenge("words", "secret=those"));
    await play(page, "slate");
    await expectGuesses(page, ["slate"]);
    await open(page, challenge("pegs", "secret=0123"));
    await expectGuesses(page, ["0011"]);
  });
});

test("arrows scroll the page from the field, and a key after the end does not", async ({
  page,
}) => {
  const scrolled = () => page.evaluate(() => scrollY);
  await page.keyboard.press("ArrowDown");
  expect(await scrolled()).toBe(40);
  await play(page, "those");
  await page.locator(".score[data-score]").first().waitFor();
  await page.setViewportSize({ width: 390, height: 400 });
  await page.locator("footer").scrollIntoViewIfNeeded();
  const atTheEnd = await scrolled();
  await page.keyboard.press("ArrowRight");
  expect(await scrolled()).toBe(atTheEnd);
});
