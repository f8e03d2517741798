// Pass the phone, and the game in which the coach guesses the player's secret.

import { clue } from "../../scripts/lib/bench/seeded.js";
import {
  button,
  clickAgain,
  expect,
  expectAll,
  expectClues,
  expectGuesses,
  message,
  open,
  play,
  reload,
  stat,
  test,
} from "./support.js";

const expectPoints = (page, all) => expectAll(page, "[data-points]", "data-points", all);
const asked = (page) => page.locator("[data-asked]").getAttribute("data-asked");
const remaining = async (page) => +(await page.locator("#remaining").getAttribute("data-count"));

/** Gives the true clue of the coach's guess, in each game. */
const ANSWER = {
  async words(page, guess, secret) {
    for (const [place, taps] of [...clue("words", guess, secret)].entries()) {
      for (let tap = 0; tap < taps; tap++) await page.locator(".marking .tile").nth(place).click();
    }
    await clickAgain(page, "Guess again");
  },
  async pegs(page, guess, secret) {
    for (const [row, mark] of ["2", "1"].entries()) {
      const count = clue("pegs", guess, secret).split(mark).length - 1;
      await page.locator(".counting").nth(row).getByRole("radio").nth(count).check();
    }
    await clickAgain(page, "Guess again");
  },
  numbers: (page, guess, secret) =>
    clickAgain(page, +secret < +guess ? "Mine is lower" : "Mine is higher"),
};

for (const [game, secret, miss, clued, points] of [
  ["words", "ghost", "slate", "10010", "5"],
  ["pegs", "6543", "1133", "1,0", "9"],
  ["numbers", "37", "50", "high", "9"],
]) {
  test(`${game}: two players pass the phone, and keep a score of their own`, async ({ page }) => {
    await open(page, `${game}/pass`);
    await expect(message(page)).toContainText("Player 1, enter a secret");
    await play(page, secret);
    await expect(message(page)).toContainText("Pass the phone to Player 2");
    const everything = await page.evaluate(() => {
      const values = [...document.querySelectorAll("input")].map((input) => input.value);
      return [location.href, document.querySelector("main").outerHTML, ...values].join(" ");
    });
    expect(everything).not.toMatch(new RegExp(`\\b(${secret}|5432)\\b`, "i"));
    await play(page, miss);
    await reload(page);
    await expectClues(page, [clued]);
    await play(page, secret);
    await expectPoints(page, ["0", points]);
    await button(page, "Swap and play on").click();
    await expect(message(page)).toContainText("Player 2, enter a secret");
    await expectGuesses(page, []);
    await play(page, miss, secret, miss);
    await expectPoints(page, [points, points]);
    await expect(page.locator("#result")).toContainText("The scores are level.");
    await open(page, `stats/${game}`);
    await expect(stat(page, "played")).toHaveText("0");
  });
}

for (const [game, secret] of [
  ["words", "those"],
  ["pegs", "5432"],
  ["numbers", "37"],
]) {
  test(`${game}: the coach finds the player's secret as the field shrinks`, async ({ page }) => {
    await open(page, `${game}/yours`);
    let field = Infinity;
    for (let guess = await asked(page), turn = 1; guess !== secret; turn++) {
      expect(await remaining(page)).toBeLessThan(field);
      field = await remaining(page);
      await ANSWER[game](page, guess, secret);
      if (turn === 1) await reload(page);
      await expect(page.locator(".notes .guess")).toHaveCount(turn);
      guess = await asked(page);
    }
    await clickAgain(page, "That’s it!");
    await expect(page.locator("#result")).toContainText(/I got it in \d guesses!/);
    await open(page, `stats/${game}`);
    await expect(stat(page, "played")).toHaveText("0");
  });
}

test("clues that conflict lead to the one that slipped, and play goes on", async ({ page }) => {
  await open(page, "numbers/yours");
  await clickAgain(page, "Mine is higher");
  for (let turn = 1; !(await message(page).textContent()).includes("nothing fits"); turn++) {
    await clickAgain(page, "Mine is lower");
    await expect(page.locator(".notes .guess")).toHaveCount(turn + 1);
    await page.locator("[data-asked], input[type=number]").waitFor();
  }
  await play(page, 37);
  await expect(message(page)).toContainText("clue 1 slipped");
  await expect(page.locator(".conflict")).toHaveAttribute("data-guess", "50");
  await button(page, "Fix it and play on").click();
  await expectClues(page, ["high"]);
  expect(+(await asked(page))).toBeLessThan(50);
});

test("a double tap gives one answer", async ({ page }) => {
  await open(page, "numbers/yours");
  await button(page, "Mine is lower").dblclick({ delay: 60 });
  await expect(page.locator("[data-asked]")).toHaveAttribute("data-asked", "25");
  await expectClues(page, ["high"]);
});

test("the sheet offers only what two can play, and says that the scores start again", async ({
  page,
}) => {
  await open(page, "words/pass");
  await play(page, "ghost", "ghost");
  await page.locator(".options").click();
  await expect(page.getByRole("group", { name: /^(Mode|Boards)$/ })).toHaveCount(0);
  await page.getByRole("radio", { name: "6 letters" }).check();
  await button(page, "Start").click();
  await expect(message(page)).toContainText("The scores start again.");
  await button(page, "Undo").click();
  await expectPoints(page, ["0", "6"]);
});

test("a secret that was set by mistake can be set again", async ({ page }) => {
  await open(page, "words/pass");
  await play(page, "ghost");
  await clickAgain(page, "Set it again");
  await expect(message(page)).toContainText("Player 1, enter a secret");
  await play(page, "those", "those");
  await expectPoints(page, ["0", "6"]);
});

test("Today leads to both", async ({ page }) => {
  for (const [name, route] of [
    [/^Pass the phone/, /\/pass$/],
    [/^Hunch guesses yours/, /\/yours$/],
  ]) {
    await open(page, "today");
    await page.getByRole("link", { name }).click();
    await expect(page).toHaveURL(route);
  }
});

test("a slip at a number is told in the words of its buttons", async ({ page }) => {
  await open(page, "numbers/yours");
  await button(page, "Mine is higher").click();
  await page.locator("[data-asked='75']").waitFor();
  await clickAgain(page, "Check my clues");
  await play(page, 7);
  await expect(page.locator(".slip dd")).toHaveText([
    "7",
    "Is it 50? Mine is higher",
    "Is it 50? Mine is lower",
  ]);
});
