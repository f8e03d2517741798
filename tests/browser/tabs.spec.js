// Two tabs on one game.

import { expect, expectGuesses, open, openFree, play, stat, stored, test } from "./support.js";

for (const hears of [true, false]) {
  test(`no guess is lost, though a tab ${hears ? "is open" : "hears nothing"}`, async ({
    page,
    context,
  }) => {
    await openFree(page, "words", "secret=those");
    const other = await context.newPage();
    if (!hears) {
      await other.addInitScript(() =>
        addEventListener("storage", (event) => event.stopImmediatePropagation()),
      );
    }
    await open(other, "words");
    await play(page, "slate", "crony");
    await expect.poll(async () => (await stored(other))["hunch:open:words"]).toContain("crony");
    await expectGuesses(other, hears ? ["slate", "crony"] : []);
    await play(other, "those");
    for (const tab of [page, other]) await expectGuesses(tab, ["slate", "crony", "those"]);
    await open(page, "stats/words");
    await expect(stat(page, "played")).toHaveText("1");
  });
}
