// One way through the day: the first board, the choice of dailies, the liar's, and the ways out of a game.

import { RESULTS } from "./screens.js";
import {
  button,
  challenge,
  clickAgain,
  expect,
  expectAll,
  expectGuesses,
  expectStatus,
  link,
  message,
  open,
  openFree,
  play,
  reload,
  stat,
  test,
} from "./support.js";

const title = (page) => page.locator("#board-title");
const MISSES = ["slate", "crony", "build", "jumpy", "vixen", "waltz"];

test.beforeEach(({ page }) => page.clock.setFixedTime("2026-03-09T12:00Z"));

/** Opens the empty address afresh. */
async function arrive(page) {
  await page.goto("about:blank");
  await page.goto("./");
  await page.locator("main[data-game]").waitFor();
}

test("an empty address opens the daily until it is done, unless practice is begun", async ({
  page,
}) => {
  await arrive(page);
  await expect(title(page)).toHaveText("Daily · 9 Mar");
  await play(page, "slate");
  await link(page, "Pegs").click();
  await link(page, "Words").click();
  await expectGuesses(page, ["slate"]);
  await openFree(page, "words", "secret=those&guesses=crony");
  await arrive(page);
  await expect(title(page)).toHaveText("Practice · 5 letters");
  await play(page, "those");
  await arrive(page);
  await expect(page).toHaveURL(/#\/words\/daily$/);
  await play(page, "glide");
  await arrive(page);
  await expect(page).toHaveURL(/#\/words$/);
  await button(page, "New game").click();
  await reload(page);
  await expect(message(page)).toHaveText("Today’s daily is done. Guess the hidden 5-letter word.");
});

test.describe("in Spanish", () => {
  test.use({ locale: "es" });

  test("it opens the Spanish daily, for a newcomer and on their return", async ({ page }) => {
    for (let visit = 0; visit < 2; visit++) {
      await arrive(page);
      await expect(page).toHaveURL(/#\/words\/es\/daily$/);
    }
  });
});

test("a newcomer's board has seven controls above it at most", async ({ page }) => {
  for (const route of ["", "words", "pegs", "pegs/daily"]) {
    await open(page, route);
    const { y } = await page.locator(".board").boundingBox();
    const tops = await page
      .locator("a, button, input, summary")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
    expect(tops.filter((top) => top < y).length, route).toBe(7);
  }
});

test("the legend calls a letter absent only while that is true", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate");
  await expect(page.locator(".legend > *")).toHaveText([
    "right place",
    "wrong place",
    "not in the word",
  ]);
  await play(page, "geese");
  await expect(page.locator(".legend > *").last()).toHaveText("no more in the word");
});

test("the player chooses their dailies, and the header counts those", async ({ page }) => {
  const box = (name) => page.getByRole("checkbox", { name });
  await open(page, "today");
  await page.getByText("Choose your dailies").click();
  for (const name of [/^Pegs/, /^Numbers Home/]) await box(name).uncheck();
  await expect(box(/^Words Find/)).toBeDisabled();
  await box(/^Numbers · Liar/).check();
  await reload(page);
  await expectAll(page, "[data-daily]", "data-daily", ["words", "numbers-liar"]);
  await page.locator("[data-daily=words]").click();
  await expectStatus(page, "started");
  await play(page, "glide");
  await expect(link(page, "Today 1/2 done")).toBeVisible();
  await link(page, "Next daily: Numbers · Liar").click();
  await expect(title(page)).toHaveText("Daily · Liar · 9 Mar");
  await expect(message(page)).toContainText("between 1 and 100. I may lie once.");
});

test("three perfect days bring the offer of the liar, which takes the place of Numbers", async ({
  page,
}) => {
  for (const day of [10, 11, 12]) {
    await expect(page.locator("#liar-offer")).toHaveCount(0);
    await page.clock.setFixedTime(`2026-03-${day}T12:00Z`);
    await arrive(page);
    await RESULTS["daily-won"](page);
  }
  await button(page, "Switch to the liar").click();
  await expect(page.locator("#liar-offer")).toHaveCount(0);
  await open(page, "today");
  await expectAll(page, "[data-daily]", "data-daily", ["words", "pegs", "numbers-liar", "numbers"]);
});

test("Give up asks first, shows the answer, and cannot be undone", async ({ page }) => {
  await open(page, "words/daily");
  await expect(button(page, "Give up")).toHaveCount(0);
  await play(page, "slate");
  await button(page, "Give up").click();
  await button(page, "Not now").click();
  for (const key of ["Escape", "c"]) {
    await clickAgain(page, "Give up");
    await page.keyboard.press(key);
    await expect(button(page, "Not now")).toHaveCount(0);
  }
  await play(page, "rony");
  await button(page, "Give up").click();
  await expect(page.locator("#secret")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectStatus(page, "lost");
  await expect(page.locator("#secret")).toHaveText("GLIDE");
  await expect(button(page, "Undo")).toHaveCount(0);
});

test("with the setting, a loss is guessed on before its answer shows", async ({ page }) => {
  await open(page, "settings");
  await page.getByRole("checkbox", { name: /^After a loss/ }).check();
  await open(page, "words/daily");
  await play(page, ...MISSES);
  await expect(message(page)).toHaveText("Out of guesses. You can guess on, off the record.");
  await expect(link(page, "Today 1/3 done")).toBeVisible();
  await play(page, "guide");
  await open(page, "stats/words");
  expect(await page.locator("main").innerHTML()).not.toMatch(/glide/i);
  await page.locator(".past a").click();
  await reload(page);
  await expectGuesses(page, [...MISSES, "guide"]);
  expect(await page.locator("main").innerHTML()).not.toMatch(/glide/i);
  await play(page, "glide");
  await expect(page.locator("#result")).toContainText(
    "You got there with guess 8, off the record.",
  );
  await expect(page.locator("#result")).toContainText("X/6");
  await open(page, "stats/words");
  await expect(stat(page, "played")).toHaveText("1");
  await expect(stat(page, "won")).toHaveText("0");
  await expect(page.locator("[data-stat]:visible")).toHaveCount(4);
});

test("until the first clue, a button leads to the instructions", async ({ page }) => {
  await open(page, "pegs/daily");
  await button(page, "Rules").click();
  await expect(page.locator(".help summary")).toBeInViewport();
  await play(page, "1122");
  await expect(page.locator(".active")).toBeInViewport();
  await expect(button(page, "Rules")).toHaveCount(0);
});

test("a double tap on Hint does not accept its warning", async ({ page }) => {
  await open(page, "words/daily");
  await button(page, "Hint").dblclick();
  await expect(button(page, "Show the hint")).toBeVisible();
});
