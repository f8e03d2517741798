// Playing without sight, without a pointer, without some colours, or without motion.

import {
  button,
  challenge,
  expect,
  message,
  narration,
  open,
  openFree,
  outOfReach,
  play,
  test,
} from "./support.js";

test("a screen reader hears each mark and the board", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await page.keyboard.type("sl");
  await expect(page.getByRole("textbox", { name: "Your guess" })).toHaveValue("SL");
  await play(page, "ate");
  const clue = "SLATE: S misplaced, L wrong, A wrong, T misplaced, E correct.";
  await expect(narration(page)).toHaveText(clue);
  await expect(page.getByRole("group", { name: "Guesses" })).toMatchAriaSnapshot(`
    - list:
      - listitem: "${clue}"
      - listitem:
        - textbox "Your guess"`);
  await expect(button(page, "E, correct")).toBeVisible();
});

test("a screen reader hears the pegs and their result, but not the code", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123"));
  await page.keyboard.type("13");
  await expect(narration(page)).toHaveText("red blue");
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
  await expect(page.locator("#entry")).toBeFocused();
  await page.getByRole("button", { name: /options$/ }).press("Enter");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.locator("main:focus, main :focus")).toHaveCount(1);
});

test("a key, or a button that shows with the focus, sums up what is known", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate");
  const summary =
    /^Known: empty, empty, empty, empty, E. Still to place: S and T. Ruled out: A and L./;
  await page.keyboard.press("?");
  await expect(message(page)).toHaveText(summary);
  await page.keyboard.type("t");
  await expect(message(page)).toHaveText("5 guesses left");
  await page.keyboard.press("Tab");
  expect(await outOfReach(page, ".summary:focus, .hint")).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(message(page)).toHaveText(summary);
  await open(page, challenge("numbers", "secret=62"));
  await play(page, "50");
  await page.keyboard.type("7?");
  await expect(message(page)).toHaveText("Possible: 51 to 100. 9 guesses left");
  await expect(page.locator("#entry")).toHaveValue("7");
});

test("a used key stands out from the others in the dark theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "words");
  const luminance = async (selector) => {
    const colour = await page
      .locator(selector)
      .evaluate((it) => getComputedStyle(it).backgroundColor);
    const [red, green, blue] = colour
      .match(/\d+/g)
      .map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  // A used key has no face, so the page shows through it.
  expect((await luminance("[data-key=q]")) / (await luminance("html"))).toBeGreaterThanOrEqual(3);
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
  await button(page, "Share").click();
  const staying = parts.map((part) => part.evaluate((element) => element.isConnected));
  expect(await Promise.all(staying)).toEqual([true, true, true]);
});
