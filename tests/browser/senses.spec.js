// Playing without sight, without a pointer, without some colours, with large text or without motion.

import { button, challenge, expect, message, open, openFree, play, test } from "./support.js";

const narration = (page) => page.locator("main > [aria-live]");
const GAMES = ["words", "pegs", "numbers"];

test("a screen reader hears each letter, each mark and the board", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await page.keyboard.type("sl");
  await expect(narration(page)).toHaveText("S L");
  await play(page, "ate");
  const clue = "SLATE: S misplaced, L wrong, A wrong, T misplaced, E correct.";
  await expect(narration(page)).toHaveText(clue);
  await expect(page.getByRole("group", { name: "Guesses" })).toMatchAriaSnapshot(`
    - list:
      - listitem: "${clue}"
      - listitem:
        - 'img "Your guess: empty"'`);
  await expect(button(page, "E, correct")).toBeVisible();
});

test("a screen reader hears the pegs and their result, but not the code", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123"));
  await page.keyboard.type("13");
  await expect(narration(page)).toHaveText("red blue empty empty");
  await play(page, "52");
  await expect(narration(page)).toHaveText("red, blue, purple, yellow: 1 black and 2 white.");
  await expect(page.getByRole("img", { name: "The code, covered" })).toBeVisible();
  await expect(button(page, "Hole 1: empty")).toBeVisible();
});

test("a screen reader can follow a review and the charts", async ({ page }) => {
  await openFree(page, "numbers", "secret=62");
  await play(page, "50", "62");
  await expect(message(page)).toHaveRole("status");
  await button(page, "Review").click();
  const first = page.locator("#review").getByRole("listitem").first();
  await expect(first.getByRole("img", { name: "50: too low." })).toBeVisible();
  await expect(first).toContainText(/Best.*Left 50 numbers: 51 to 100\./);
  await page.getByText("Details", { exact: true }).click();
  await expect(page.getByText("100 numbers in 3 groups; the clue left 50.")).toBeVisible();
  await open(page, "stats/numbers");
  await expect(page.getByRole("img", { name: "2 guesses: 1 win" })).toBeVisible();
  await expect(
    page.getByRole("img", { name: /^Skill out of 100, oldest game first: \d+;$/ }),
  ).toBeVisible();
});

test("the focus shows at every stop, and survives the loss of its control", async ({ page }) => {
  await open(page, "pegs");
  const outline = () => page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
  for (let stop = 0; stop < 15; stop++) {
    await page.keyboard.press("Tab");
    expect(await outline()).toBe("solid");
  }
  await button(page, "Hint").press("Enter");
  await button(page, "Close the coach").press("Enter");
  await expect(page.locator("main")).toBeFocused();
  await page.getByRole("button", { name: /options$/ }).press("Enter");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.locator("main:focus, main :focus")).toHaveCount(1);
});

test("text at 200% needs no sideways scroll on any screen", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const routes = GAMES.flatMap((game) => [game, `stats/${game}`, `${game}/calendar`]);
  for (const route of [...routes, "settings"]) {
    await open(page, route);
    const root = page.locator("html");
    await expect(root).toHaveCSS("font-size", "32px");
    expect(await root.evaluate((html) => html.scrollWidth), route).toBe(390);
  }
});

test("forced colours keep the three marks apart", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate");
  const look = (mark) =>
    page
      .locator(`.letter.${mark}`)
      .first()
      .evaluate((tile) => {
        const { borderTopWidth, backgroundColor } = getComputedStyle(tile);
        return {
          hasRing: parseFloat(borderTopWidth) >= 3,
          isFilled: !backgroundColor.startsWith("rgba"),
        };
      });
  expect(await look("correct")).toEqual({ hasRing: false, isFilled: true });
  expect(await look("misplaced")).toEqual({ hasRing: true, isFilled: false });
  expect(await look("wrong")).toEqual({ hasRing: false, isFilled: false });
});

test("a win moves only for those who have not asked for less motion", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await play(page, "those");
  const confetti = page.locator(".confetti > *").first();
  await expect(confetti).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(confetti).toHaveCSS("animation-name", "burst");
});

/** How each kind of colour blindness mixes linear RGB (Machado, Oliveira and Fernandes, 2009). */
const VISIONS = {
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};

/** Returns a hex colour as it looks to one kind of vision, in RGB from 0 to 255. */
function seen(hex, vision) {
  const linear = hex.match(/\w\w/g).map((pair) => (parseInt(pair, 16) / 255) ** 2.2);
  const mix = (row) => row.reduce((sum, share, at) => sum + share * linear[at], 0);
  return vision.map((row) => 255 * Math.min(1, Math.max(0, mix(row))) ** (1 / 2.2));
}

test("the colour-blind palette keeps the classic six apart, and all ten differ in symbol", async ({
  page,
}) => {
  await open(page, "settings");
  await page.getByLabel("Colour-blind").check();
  await open(page, challenge("pegs", "secret=0123&colours=10"));
  const values = (name) =>
    page
      .locator(".swatch .peg")
      .evaluateAll(
        (pegs, name) => pegs.map((peg) => getComputedStyle(peg).getPropertyValue(name)),
        name,
      );
  expect(new Set(await values("--shape")).size).toBe(10);
  const colours = (await values("--peg")).slice(0, 6);
  for (const [name, vision] of Object.entries(VISIONS)) {
    for (const [at, one] of colours.entries()) {
      for (const other of colours.slice(0, at)) {
        const distance = Math.hypot(
          ...seen(one, vision).map((part, k) => part - seen(other, vision)[k]),
        );
        expect.soft(distance, `${one} and ${other} under ${name}`).toBeGreaterThan(45);
      }
    }
  }
});

// A screen reader announces only changes to a region that was already there.
test("the board and its message stay in place while panels come and go", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  const parts = await page.locator("#emotion, .board, #keyboard").elementHandles();
  await button(page, "Hint").click();
  await page.locator("#remaining").waitFor();
  await play(page, "those");
  await button(page, "Challenge").click();
  const staying = parts.map((part) => part.evaluate((element) => element.isConnected));
  expect(await Promise.all(staying)).toEqual([true, true, true]);
});
