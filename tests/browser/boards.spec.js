// Two, four and eight boards.

import { BOARDS } from "./screens.js";
import {
  bestGuess,
  button,
  expect,
  expectAll,
  expectStatus,
  message,
  narration,
  open,
  outOfReach,
  overflow,
  play,
  puzzle,
  reload,
  review,
  shareText,
  stat,
  test,
} from "./support.js";

const SECRETS = ["those", "crane", "build", "party", "lemon", "quick", "ghost", "dwarf"];
const MISSES = ["slate", "round", "fight", "jumbo", "waltz"];

const words = (boards) => puzzle("words", `secrets=${SECRETS.slice(0, boards).join(".")}`);
const board = (page, number) => page.locator(`[data-board="${number}"]`);
const key = (page, letter) => page.locator(`[data-key=${letter}]`);
const expectSolved = (page, all) => expectAll(page, "[data-board]", "data-solved", all.map(String));
const places = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

test("each guess plays on the open boards, and the game resumes, ends and is reviewed", async ({
  page,
}) => {
  await open(page, words(2));
  await play(page, "slate", "crane");
  await expect(message(page)).toContainText("Board 2 solved!");
  await play(page, "ghost");
  await reload(page);
  await expectSolved(page, [false, true]);
  await expectAll(page, '[data-board="1"] .guess', "data-clue", ["10012", "00002", "02221"]);
  await expectAll(page, '[data-board="2"] .guess', "data-clue", ["00202", "22222"]);
  await expect(board(page, 2).locator(".guess:visible")).toHaveCount(2);
  expect(await page.locator(".stage").innerHTML()).not.toMatch(/those/i);
  await play(page, "those");
  await expectStatus(page, "won");
  await expect(page.locator("#result [data-score]")).toHaveCount(2);
  const shared = await shareText(page);
  expect(shared).toContain("4/7");
  expect(shared).not.toMatch(/those|crane/i);
  await review(page);
  const turns = page.locator("#review [data-grade]");
  await expect(turns).toHaveCount(4);
  await expect(turns.first().locator(".by-board .tile.correct")).toHaveText(["E", "A", "E"]);
  await expect(turns.nth(2).locator(".by-board .small")).toHaveCount(1);
});

test("a loss comes after the boards plus five, and shows what was missed", async ({ page }) => {
  await open(page, words(2));
  await play(page, ...MISSES, "crane");
  await expectStatus(page, "playing");
  await play(page, "lemon");
  await expectStatus(page, "lost");
  await expect(board(page, 1).locator(".missed")).toHaveText(/^those$/i);
  await expect(board(page, 2).locator(".missed")).toHaveCount(0);
});

test("a game that can no longer be won says so, and its hint expects nothing", async ({ page }) => {
  await open(page, words(2));
  await play(page, ...MISSES);
  await expect(message(page)).not.toContainText("too few");
  await play(page, "lemon");
  await expect(message(page)).toContainText("too few for them all");
  await bestGuess(page);
  await expect(page.locator(".coach")).not.toContainText("Expect");
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1366, height: 657 },
]) {
  test(`a lost game's card has every answer at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page, words(4));
    await play(page, ...MISSES, "those", "party", "lemon", "quick");
    await expect(page.locator("#answers b")).toHaveText(["THOSE", "CRANE", "BUILD", "PARTY"]);
    await expect(page.locator("#answers .missed b")).toHaveText(["CRANE", "BUILD"]);
    await expect(page.locator("#definition")).toContainText("CRANE");
    await expect(page.locator(".pane .guess:visible")).toHaveCount(6 + 9 + 9 + 7);
    expect(await outOfReach(page, "#answers li")).toEqual([]);
    await page.getByRole("button", { name: /^Board 3, missed/ }).click();
    await expect(page.locator("#definition")).toContainText("BUILD");
    await expect(board(page, 3).locator(".missed")).toBeInViewport();
  });
}

test("a key has its mark on each open board in that board's corner", async ({ page }) => {
  const corners = (letter) =>
    key(page, letter).evaluate((key) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      return [...key.children].map((mark) => {
        const at = mark.getBoundingClientRect();
        const corner = [
          at.y < y + height / 2 ? "top" : "bottom",
          at.x < x + width / 2 ? "left" : "right",
        ];
        return `${corner.join(" ")} ${mark.className}`;
      });
    });
  await open(page, words(4));
  await play(page, "slate");
  const others = ["bottom left wrong", "bottom right misplaced"];
  expect(await corners("a")).toEqual(["top left wrong", "top right correct", ...others]);
  await expect(key(page, "a")).toHaveAccessibleName(/^A, not on board 1, correct on board 2,/);
  await play(page, "crane");
  expect(await corners("a")).toEqual(["top left wrong", ...others]);
  expect(await corners("z")).toEqual([]);
  await expect(page.locator(".key.dead")).toHaveText(["C", "N"]);
});

test("on eight boards the keys follow the chosen one, which is summed up", async ({ page }) => {
  await open(page, words(8));
  await play(page, "slate");
  await expect(key(page, "s")).toHaveClass(/misplaced/);
  await expect(narration(page)).toHaveText(/^Board 1. SLATE: S misplaced[^.]*.$/);
  await button(page, "Next board").click();
  await expect(key(page, "a")).toHaveClass(/correct/);
  await expect(key(page, "s")).toHaveClass(/wrong/);
  await expect(narration(page)).toHaveText("Board 2. Known: empty, empty, A, empty, E.");
  await page.keyboard.press("PageUp");
  await expect(key(page, "s")).toHaveClass(/misplaced/);
  await board(page, 2).getByRole("button").click();
  await play(page, "crane");
  await expect(board(page, 3)).toHaveClass(/chosen/);
});

test("boards are in reading order, and stay in their places as they are solved", async ({
  page,
}) => {
  await open(page, words(4));
  const atFirst = await places(page, ".pane");
  const [first, second, third] = atFirst;
  expect([second.y, third.x]).toEqual([first.y, first.x]);
  await play(page, "slate", "those", "build");
  await expectSolved(page, [true, false, true, false]);
  expect(await places(page, ".pane")).toEqual(atFirst);
});

test("the longest words on four boards can be read at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await BOARDS["long-boards"](page);
  const sizes = await page
    .locator(".pane .tile, .active .tile")
    .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(13);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [667, 375],
]) {
  test(`eight boards stay legible and still at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, words(8));
    const fixed = ".active .letter, [data-key], .shared-row button";
    const atFirst = await places(page, fixed);
    for (const guess of [...MISSES, ...SECRETS.slice(0, 7)]) {
      await play(page, guess);
      expect(await places(page, fixed), guess).toEqual(atFirst);
      expect(await outOfReach(page, fixed)).toEqual([]);
      const latest = await page.locator(".chosen .guess:last-child").boundingBox();
      const frame = await page.locator(".several").boundingBox();
      expect(latest.y, guess).toBeGreaterThanOrEqual(frame.y);
      expect(latest.y + latest.height, guess).toBeLessThanOrEqual(frame.y + frame.height + 1);
    }
    const tiles = await places(page, ".pane .tile:visible");
    expect(Math.min(...tiles.map((tile) => tile.width))).toBeGreaterThanOrEqual(18);
    expect(await overflow(page)).toBe(0);
  });
}

test("a desktop shows all eight boards at once", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, words(8));
  await play(page, ...MISSES, "brick", "plumb", "shady", "vixen", "glyph", "crown", "stamp");
  await expect(page.locator(".pane .guess")).toHaveCount(8 * 12);
  expect(await outOfReach(page, ".pane > button, [data-key]")).toEqual([]);
});

for (const [game, query, asKeys] of [
  ["words", `secrets=${SECRETS.slice(0, 4).join(".")}`, (guess) => guess],
  ["pegs", "secrets=0123.5544.2201.3330", (guess) => guess.replace(/\d/g, (peg) => +peg + 1)],
]) {
  test(`${game}: the hints solve four boards`, async ({ page }) => {
    await open(page, puzzle(game, query));
    for (let turn = 0; turn < 8 && !(await page.locator("#result").count()); turn++) {
      await play(page, asKeys(await bestGuess(page)));
    }
    await expectSolved(page, [true, true, true, true]);
  });
}

test("the sheet starts several boards, and the default board comes back", async ({ page }) => {
  const startOn = async (name) => {
    await page.locator(".options").click();
    await page.getByRole("group", { name: "Boards" }).getByRole("radio", { name }).check();
    await button(page, "Start").click();
  };
  await open(page, "pegs");
  await expect(page.locator("[data-board]")).toHaveCount(0);
  await startOn("2");
  await reload(page);
  await expectSolved(page, [false, false]);
  await startOn("1");
  await expect(page.locator("[data-board]")).toHaveCount(0);
});

test("the daily of four is on Today once played, apart from the single one", async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime("2026-03-09T12:00Z");
  const card = page.locator("[data-daily=words-4]");
  await open(page, "today");
  await expect(page.locator("[data-daily]")).toHaveCount(3);
  await open(page, "words/4/daily");
  await expectSolved(page, [false, false, false, false]);
  await play(page, ...MISSES);
  const other = await context.newPage();
  await other.clock.setFixedTime("2026-03-09T12:00Z");
  await open(other, "words/4/daily");
  await play(other, "brick", "plumb", "vixen", "glyph");
  await expectStatus(page, "lost");
  await open(page, "today");
  await expect(card).toHaveAttribute("data-state", "lost");
  await expect(page.locator("[data-daily=words]")).toHaveAttribute("data-state", "new");
  expect(await shareText(page)).toContain("Words · 4 boards · X/9");
  await open(page, "stats/words");
  await expect(stat(page, "played")).toHaveText("1");
});

test("the row that won is in view above the card", async ({ page }) => {
  await open(page, words(4));
  await play(page, ...MISSES, "those", "crane", "party", "build");
  await expect(page.locator("#result [data-score]")).toHaveCount(2);
  await expect(board(page, 3).locator(".guess").last()).toBeInViewport({ ratio: 1 });
});
