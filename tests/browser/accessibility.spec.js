// Each screen as it is rendered, checked by axe and by an HTML validator.

import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { button, challenge, expect, open, openSheet, play, test } from "./support.js";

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
        await openSheet(page);
        await audit(page);
        await button(page, "Close").click();
        await play(page, hit);
        await button(page, "Challenge").click();
        await audit(page);
      });
    }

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
