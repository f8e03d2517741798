// Small and large screens.

import {
  bestGuess,
  challenge,
  expect,
  expectStatus,
  open,
  openSheet,
  outOfReach,
  overflow,
  play,
  test,
} from "./support.js";

const GAMES = [
  ["words", "secret=those&rule=strict&turns=12", ["build"]],
  ["words", "secret=those", ["slate", "crony", "build", "jumpy", "vixen"]],
  ["pegs", "secret=012345&colours=10", ["111111", "222222", "333333", "444444", "654321"]],
  ["numbers", "secret=62&max=1000000", [500000, 250000, 125000, 62500]],
];

for (const [width, height] of [
  [320, 568],
  [320, 450],
  [667, 375],
  [1440, 900],
]) {
  test(`needs no scrolling to play at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [game, query, guesses] of GAMES) {
      await open(page, challenge(game, query));
      await play(page, ...guesses);
      await expectStatus(page, "playing");
      const needed = `header a, .stage :is(a, button, input):not(.row-field, .summary), .active .letter, .fresh .pins`;
      expect(await outOfReach(page, needed), query).toEqual([]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      expect(await overflow(page)).toBe(0);
    }
    await open(page, challenge("words", "secret=wedge"));
    await play(page, "slate", "crony", "build", "jumpy", "vixen", "waltz");
    await expectStatus(page, "lost");
    expect(await outOfReach(page, "#secret, #result .buttons > *")).toEqual([]);
    for (const route of ["stats/words", "words/calendar", "settings", "x".repeat(200), "pegs"]) {
      await open(page, route);
      expect(await overflow(page), route).toBe(0);
    }
    await openSheet(page);
    expect(await outOfReach(page, "dialog button")).toEqual([]);
  });
}

test.describe("at 320 by 568", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const [game, secret, list, guesses] of [
    ["pegs", "5555", ".history", [1111, 1112, 1113, 1114, 1115, 1121, 1122, 1123, 1124]],
    ["numbers", "99", ".board", [1, 2, 3, 4, 5, 6, 7, 8, 9]],
  ]) {
    test(`a new row of ${game} is in view though the list was scrolled`, async ({ page }) => {
      await open(page, challenge(game, `secret=${secret}`));
      await play(page, ...guesses.slice(0, -1));
      const scrolled = await page
        .locator(list)
        .evaluate((it) => ((it.scrollTop = 999), it.scrollTop));
      expect(scrolled).toBeGreaterThan(0);
      await play(page, guesses.at(-1));
      expect(await outOfReach(page, ".history li:first-child")).toEqual([]);
    });
  }

  test("the largest Pegs shows its last two guesses beside the best guess", async ({ page }) => {
    await open(page, challenge("pegs", "secret=012345&colours=10&rule=normal&turns=12"));
    await play(page, 112233, 445566, 778899);
    await bestGuess(page);
    expect(await outOfReach(page, ".history li:nth-child(-n + 2), #hint, .swatch")).toEqual([]);
  });

  test("the last guess's warning keeps clear of six pegs", async ({ page }) => {
    await open(page, challenge("pegs", "secret=012345&turns=1"));
    const gap = await page.locator(".code").evaluate((row) => {
      const words = document.createRange();
      words.selectNodeContents(row.querySelector(".turns-left"));
      const peg = row.querySelector(".peg:last-child");
      return words.getBoundingClientRect().left - peg.getBoundingClientRect().right;
    });
    expect(gap).toBeGreaterThan(5);
  });

  test("the rules in force can be read", async ({ page }) => {
    for (const [game, query, rules] of [
      [
        "words",
        "secret=those&rule=hard&turns=20",
        "Hard: reuse what is revealed · Limit: 20 guesses",
      ],
      ["pegs", "secret=0123&repeats=0&rule=strict", "Strict: fit every clue · No repeats"],
    ]) {
      await open(page, challenge(game, query));
      await expect(page.locator(".rules")).toHaveText(rules);
      expect(await outOfReach(page, ".rules, .controls button")).toEqual([]);
    }
  });
});
