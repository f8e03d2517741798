// Each screen as it is rendered, checked by axe and by an HTML validator.

import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import {
  bestGuess,
  button,
  challenge,
  clickAgain,
  expect,
  open,
  openCustom,
  openFree,
  openReview,
  play,
  puzzle,
  review,
  test,
} from "./support.js";
import { SOCIAL, TRAINING } from "./screens.js";

const validator = new HtmlValidate({ extends: ["html-validate:standard"] });

/** Reports whatever either checker finds on the screen. */
async function audit(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const html = await page.content();
  const { results } = await validator.validateString(html);
  const faults = [
    ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    ...results.flatMap(({ messages }) => messages.map((m) => `${m.message}: ${m.selector}`)),
  ];
  expect.soft(faults, page.url()).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });
    test.beforeEach(({ page }) => page.addInitScript(axe.source));

    for (const [game, query, miss, hit] of [
      ["words", "secret=those&guesses=those", "slate", "those"],
      ["pegs", "secret=0123&guesses=0123", "1325", "1234"],
      ["numbers", "secret=62&guesses=62", "50", "62"],
    ]) {
      test(`${game}: the board, the sheet and the result`, async ({ page }) => {
        await open(page, challenge(game, query));
        await play(page, miss, "");
        await audit(page);
        await openCustom(page);
        await audit(page);
        await button(page, "Close").click();
        await play(page, hit);
        await button(page, "Share").click();
        await audit(page);
      });
    }

    for (const [group, screens] of [
      ["friends, a class, a transfer and a record", SOCIAL],
      ["an explored turn, a puzzle, a run, the workout and progress", TRAINING],
    ]) {
      test(group, async ({ page }) => {
        for (const show of Object.values(screens)) {
          await show(page);
          await audit(page);
        }
      });
    }

    test("hints, a review, the assistant and each mode", async ({ page }) => {
      await openFree(page, "words", "secret=those");
      await play(page, "slate");
      await bestGuess(page);
      await button(page, "List them").click();
      await audit(page);
      await play(page, "those");
      await review(page);
      await audit(page);
      await open(page, "pegs/assistant");
      await play(page, "1112", "3456");
      await page.keyboard.type("1");
      await expect(page.getByRole("alert")).toBeVisible();
      await audit(page);
      for (const [game, query, ...guesses] of [
        ["words", "mode=riddle&secret=information&given=development"],
        ["pegs", "mode=riddle&secret=0123&given=1023.0132"],
        ["numbers", "mode=adversary", 50],
        ["numbers", "mode=liar&secret=42&lie=1", 50, 50],
      ]) {
        await open(page, challenge(game, query));
        await play(page, ...guesses);
        await audit(page);
      }
      await play(page, 42);
      await audit(page);
      await openFree(page, "numbers", "secret=42");
      await play(page, 42);
      await open(page, "stats/numbers");
      await expect(page.locator(".trend span")).toHaveCount(1);
      await audit(page);
    });

    test("every grade, the form for a game played elsewhere, and a drill", async ({ page }) => {
      await openReview(page, "words", "secret=watch&guesses=crate.sorry.fuzzy.match.zzzzz.watch");
      await page.getByText("Details", { exact: true }).click();
      await audit(page);
      await button(page, "Practise this").click();
      await page.locator("#drill summary").click();
      await audit(page);
      await play(page, "xylyl");
      await page.locator("#drill [data-grade]").waitFor();
      await audit(page);
      await open(page, "words/review");
      await page.getByLabel("Your guesses").fill("My game X/6\nWell: crane moist");
      await audit(page);
      await open(page, "pegs/review");
      await page.getByText("Rules of that game", { exact: true }).click();
      await button(page, "Review").click();
      await audit(page);
    });

    test("several boards, and two players", async ({ page }) => {
      await open(page, puzzle("words", "secrets=those.crane.build.party"));
      await play(page, "slate", "crane");
      await bestGuess(page);
      await audit(page);
      await open(page, puzzle("pegs", "secrets=0123.5544&turns=2"));
      await play(page, "1234");
      await audit(page);
      await play(page, "1111");
      await audit(page);
      await open(page, "words/pass");
      await audit(page);
      await play(page, "those", "those");
      await audit(page);
      for (const game of ["words", "pegs", "numbers"]) {
        await open(page, `${game}/yours`);
        await page.locator("[data-asked]").waitFor();
        await audit(page);
      }
      await button(page, "Mine is higher").click();
      await page.locator("[data-asked='75']").waitFor();
      await clickAgain(page, "Check my clues");
      await play(page, 7);
      await page.locator(".slip").waitFor();
      await audit(page);
    });

    test("Today, the empty statistics and notes on pegs", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await page.clock.setFixedTime("2026-03-09T12:00Z");
      await open(page, "stats/pegs");
      await audit(page);
      await open(page, "pegs/daily");
      await page.keyboard.type("1122\n12h1x56p34");
      await audit(page);
      await open(page, "words/daily");
      await play(page, "glide");
      await page.locator("#definition").waitFor();
      await audit(page);
      await open(page, challenge("numbers", "secret=1&name=Sam"));
      await open(page, "today");
      await audit(page);
      await open(page, "words/set");
      await page.getByRole("textbox", { name: "Words" }).fill("perro,hound\ngato,kitten");
      await audit(page);
      await page.getByRole("textbox", { name: "Words" }).fill("those, priya, cat");
      await button(page, "Make link").click();
      await audit(page);
      await page.getByRole("link", { name: "Play it" }).click();
      await page.getByText("Word 1 of 2").waitFor();
      await play(page, "those");
      await audit(page);
      await page.locator(".title a").click();
      await page.getByText("Played 1 of 2").waitFor();
      await audit(page);
    });

    test("statistics, the calendar, settings and a bad link", async ({ page }) => {
      await page.clock.setFixedTime("2026-03-09T12:00Z");
      await open(page, "words/daily");
      await play(page, "glide");
      for (const route of ["stats/words", "words/calendar", "settings", "nowhere"]) {
        await open(page, route);
        await audit(page);
      }
    });
  });
}
