// Two tabs on one game.

import {
  button,
  expect,
  expectGuesses,
  open,
  openFree,
  play,
  stat,
  stored,
  test,
} from "./support.js";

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

test("a half-typed guess does not pass into a game that another tab starts", async ({
  page,
  context,
}) => {
  await openFree(page, "numbers", "secret=700&max=1000000");
  await page.keyboard.type("50\n45");
  const other = await context.newPage();
  await open(other, "numbers");
  await button(other, "New game").click();
  await expectGuesses(page, []);
  await expect(page.locator("#entry")).toHaveValue("");
});
