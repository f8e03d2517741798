// A site as Pages serves it: every game plays at the root or under a sub-path, and then offline.

import { serve } from "../../scripts/lib/server.js";
import { controlled, cutNetwork, expectState, test } from "./deploys.js";
import { DIST, expect, expectStatus, FORK, open, reload, stored, SUB_PATH } from "./support.js";

/** Wins the free game with the screen's own controls, whatever its language and its words. */
async function win(page, game) {
  await open(page, game);
  await page.locator(`main[data-game=${game}]`).waitFor();
  const [, record] = Object.entries(await stored(page)).find(([key]) =>
    key.endsWith(`open:${game}`),
  );
  const [, secret] = /&secret=([^&;]+)/.exec(record);
  for (const symbol of secret) {
    if (game === "words") await page.locator(`[data-key=${symbol}]`).click();
    else await page.keyboard.press(game === "pegs" ? `${+symbol + 1}` : symbol);
  }
  await page.keyboard.press("Enter");
  await expectStatus(page, "won");
  // The scores come from the coach, which is a download of its own.
  await expect(page.locator("#result [data-score]")).toHaveCount(2);
}

for (const [name, folder, base] of [
  ["the site, under a sub-path,", DIST, SUB_PATH],
  ["the site, at the root,", DIST, "/"],
  ["a fork with its own settings", FORK, SUB_PATH],
]) {
  test.describe(() => {
    const served = test.extend({
      // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
      pages: async ({}, use) => {
        const pages = await serve(folder, { base });
        await use(pages);
        pages.close();
      },
      baseURL: ({ pages }, use) => use(pages.url),
    });
    served.use({ locale: "ja" });

    served(`${name} plays every game, and again offline`, async ({ page, pages }) => {
      for (const game of ["words", "pegs", "numbers"]) await win(page, game);
      await controlled(page);
      await expectState(page, "ready");
      await cutNetwork(page, pages);
      await page.evaluate(() => localStorage.clear());
      await reload(page);
      for (const game of ["words", "pegs", "numbers"]) await win(page, game);
    });
  });
}
