// Small and large screens.

import {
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
      const needed = "header a, .stage :is(a, button, input), .active .letter, .fresh .pins";
      expect(await outOfReach(page, needed), query).toEqual([]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      expect(await overflow(page)).toBe(0);
    }
    await open(page, challenge("words", "secret=wedge"));
    await play(page, "slate", "crony", "build", "jumpy", "vixen", "waltz");
    await expectStatus(page, "lost");
    expect(await outOfReach(page, "#secret, .next button")).toEqual([]);
    for (const route of ["stats/words", "words/calendar", "settings", "x".repeat(200), "pegs"]) {
      await open(page, route);
      expect(await overflow(page), route).toBe(0);
    }
    await openSheet(page);
    expect(await outOfReach(page, "dialog button")).toEqual([]);
  });
}
