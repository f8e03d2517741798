// Every screen with large text and zoomed far in, and the room of a tablet and a short laptop window.

import { BOARDS, PAGES, RESULTS, TRAINING } from "./screens.js";
import { expect, open, outOfReach, overflow, setTextSize, test } from "./support.js";

const ROW_AND_CONTROLS = ".active :is(.letter, .hole), .controls :is(button, input)";

/** Returns the pieces of text that run past the side of the window, or are squeezed to a letter a line. */
const unreadable = (page) =>
  page.locator("#app").evaluate((app) => {
    const [texts, found] = [document.createTreeWalker(app, NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      // These are cut short or unseen on purpose.
      const isLeftOut = parentElement.closest(
        ".spoken, .summary, #board-title, .found, .brand, select, .over #emotion, tbody a",
      );
      if (isLeftOut || !data.trim() || !parentElement.checkVisibility()) continue;
      const range = document.createRange();
      range.selectNodeContents(texts.currentNode);
      const [{ left, right }, lines] = [
        range.getBoundingClientRect(),
        range.getClientRects().length,
      ];
      const isSqueezed = lines > 2 && data.length / lines < 4;
      const isOutside = left < 0 || right > innerWidth + 1;
      if (isSqueezed || (isOutside && !parentElement.closest(".scrolling-table"))) found.push(data);
    }
    return found;
  });

for (const [name, viewport, textSize, locale] of [
  ["text at 200% on a phone", { width: 360, height: 740 }, 200, "en"],
  ["German text at 200% on a phone", { width: 360, height: 740 }, 200, "de"],
  ["text at 200% on a laptop", { width: 1366, height: 620 }, 200, "en"],
  ["a window of 1280×1024 at 400% zoom", { width: 320, height: 256 }, 100, "en"],
]) {
  test.describe(name, () => {
    test.use({ viewport, locale });
    test.beforeEach(async ({ page }) => {
      await setTextSize(page, textSize);
      await open(page, "settings");
      await expect(page.locator("html")).toHaveCSS("font-size", `${(16 * textSize) / 100}px`);
    });

    test("every board has its active row and its controls in view", async ({ page }) => {
      for (const [screen, show] of Object.entries(BOARDS)) {
        await show(page);
        await expect
          .configure({ soft: true })
          .poll(() => outOfReach(page, ROW_AND_CONTROLS), screen)
          .toEqual([]);
        expect.soft([await overflow(page), await unreadable(page)], screen).toEqual([0, []]);
      }
    });

    for (const [group, screens] of [
      ["every screen of training", TRAINING],
      ["every other screen", { ...RESULTS, ...PAGES }],
    ]) {
      test(`${group} can be read`, async ({ page }) => {
        test.slow();
        for (const [screen, show] of Object.entries(screens)) {
          await show(page);
          expect.soft([await overflow(page), await unreadable(page)], screen).toEqual([0, []]);
        }
      });
    }
  });
}

for (const locale of ["en", "de"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("at 320 px friends' games under the card leave its buttons in reach", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await PAGES.friends(page);
      await RESULTS["daily-won"](page);
      await page.locator(".rivals").waitFor();
      expect(await outOfReach(page, "#result .buttons > *")).toEqual([]);
    });

    test("each result card fits 390×844 with no scrolling", async ({ page }) => {
      await open(page, "settings");
      for (const [screen, show] of Object.entries(RESULTS)) {
        await show(page);
        await expect(page.locator("#result .score:not([data-score])")).toHaveCount(0, {
          timeout: 60_000,
        });
        const hidden = await page
          .locator(".result-body")
          .evaluate((it) => it.scrollHeight - it.clientHeight);
        expect
          .soft([hidden, await outOfReach(page, "#result .buttons > *")], screen)
          .toEqual([0, []]);
        expect.soft(await page.evaluate(() => scrollY), screen).toBe(0);
      }
    });
  });
}

/** Returns the size of the first element that matches a selector, and that of its text. */
const measure = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((it) => {
      const { width, height } = it.getBoundingClientRect();
      return { width, height, text: parseFloat(getComputedStyle(it).fontSize) };
    });

for (const [width, height] of [
  [820, 1180],
  [1366, 620],
]) {
  test(`the board and the keys grow into ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "words");
    const [tile, key] = [await measure(page, ".active .tile"), await measure(page, ".key")];
    expect(key.text).toBeGreaterThan(24);
    expect(key.width).toBeGreaterThan(55);
    expect(tile.height).toBeGreaterThan(key.height);
    expect(await outOfReach(page, ROW_AND_CONTROLS)).toEqual([]);
  });
}

test("a setting makes the keys and the colours larger, and leaves them in reach", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const heights = async () => {
    const found = [];
    for (const [game, selector] of [
      ["words", ".key"],
      ["pegs", ".swatch"],
    ]) {
      await open(page, game);
      expect(await outOfReach(page, ROW_AND_CONTROLS)).toEqual([]);
      found.push((await measure(page, selector)).height);
    }
    return found;
  };
  const usual = await heights();
  await open(page, "settings");
  await page.getByRole("radio", { name: "Large" }).check();
  (await heights()).forEach((height, index) => expect(height).toBeGreaterThan(usual[index] * 1.2));
});

test("ten colours leave Submit inside the game at 1280×800", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await BOARDS["large-pegs"](page);
  expect(await outOfReach(page, `${ROW_AND_CONTROLS}, .hint`)).toEqual([]);
});

test("no label of the number line is cut, or lies on another", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const screen of ["liar", "numbers"]) {
    await BOARDS[screen](page);
    const frame = await page.locator(".number-line").boundingBox();
    for (const labels of [".flag b", ".tick"]) {
      const boxes = await page
        .locator(labels)
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const edges = boxes
        .sort((a, b) => a.left - b.left)
        .flatMap(({ left, right }) => [left, right]);
      const all = [frame.x, ...edges, frame.x + frame.width];
      expect(all, screen).toEqual(all.toSorted((a, b) => a - b));
    }
  }
});

test("at 320 px a lost code stays on one line, and a solved riddle stays in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await RESULTS["lost-digits"](page);
  expect(await page.locator("#result h2").textContent()).toContain("1\u00a02\u00a03\u00a04");
  await RESULTS["solved-riddle"](page);
  await page.locator("#review").waitFor();
  expect(await outOfReach(page, ".guess:last-child .letter")).toEqual([]);
});

test("no field is so small that an iPhone would zoom in, and it is not offered vibration", async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await RESULTS["daily-won"](page);
  await page.getByRole("button", { name: "Share" }).click();
  for (const show of [() => {}, BOARDS.daily, PAGES.statistics, PAGES["word-set"], PAGES.record]) {
    await show(page);
    const sizes = await page
      .locator("select, textarea, input[type=text], input[type=date]")
      .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    expect(Math.min(...sizes)).toBe(16);
  }
  await open(page, "settings");
  await expect(page.getByRole("checkbox", { name: "Quiet sounds" })).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Vibration" })).toHaveCount(0);
});

test("no word of the sheet's buttons is broken", async ({ page }) => {
  await PAGES.sheet(page);
  expect((await measure(page, ".sheet .primary")).height).toBe(40);
});

for (const locale of ["en", "de", "fr", "pt"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the header is one line at every width", async ({ page }) => {
      await open(page, "words");
      const wrapped = [];
      for (let width = 320; width <= 800; width += 5) {
        await page.setViewportSize({ width, height: 900 });
        if ((await measure(page, "header")).height > 68) wrapped.push(width);
      }
      expect(wrapped).toEqual([]);
    });
  });
}
