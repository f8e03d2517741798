// Questioning a review, and what the clues have proved in Pegs.

import {
  bestGuess,
  button,
  expect,
  expectAll,
  expectGuesses,
  open,
  openReview,
  play,
  puzzle,
  reload,
  review,
  test,
} from "./support.js";

const turn = (page, index) => page.locator("#review [data-cost][data-luck]").nth(index);

/** Types a guess into What about, and presses Enter. */
async function whatIf(page, guess) {
  await page.locator("input[name=what-if]").fill(guess);
  await page.keyboard.press("Enter");
}

test("a turn is quiet until it is explored, and then opens its counts and its best guesses", async ({
  page,
}) => {
  await open(page, puzzle("words", "secret=moist"));
  await play(page, "crane", "fuzzy", "moist");
  await review(page);
  await expect(page.locator("[data-alternative], input[name=what-if]")).toHaveCount(0);
  await button(turn(page, 1), "Explore").click();
  const best = turn(page, 1).locator("[data-alternative]");
  await expect(best).toHaveCount(5);
  await expect(best.first()).toHaveAttribute(
    "data-alternative",
    await turn(page, 1).getAttribute("data-best"),
  );
  await expect(page.locator(".ranking li").last()).toContainText(/About number [\d,]+.*You/);

  const before = page.getByRole("button", { name: /^Before/ });
  await before.click();
  const words = (await page.locator(".fitting > .secrets").textContent()).split(" ");
  expect([words.includes("MOIST"), `Before: ${words.length} usual answers`]).toEqual([
    true,
    await before.textContent(),
  ]);

  await button(turn(page, 0), "Explore").click();
  await expect(turn(page, 1).locator("[data-alternative]")).toHaveCount(0);
  await button(page, "What to play after this opener").click();
  const second = await page.locator("[data-after='00000']").getAttribute("data-second-guess");
  await open(page, puzzle("words", "secret=moist&id=2"));
  await play(page, "crane");
  expect(await bestGuess(page)).toBe(second);
});

test("What about grades a guess as a review of it does, and the player can play on", async ({
  page,
}) => {
  await openReview(page, "words", "secret=moist&guesses=crane.light.moist");
  const played = await turn(page, 1).evaluate((it) => [it.dataset.grade, it.dataset.cost]);
  await openReview(page, "words", "secret=moist&guesses=crane.fuzzy.moist");
  await button(turn(page, 1), "Explore").click();
  await whatIf(page, "qqqqq");
  await expect(page.locator(".explorer .alert")).toHaveText("QQQQQ is not in the word list.");
  await whatIf(page, "Light");
  expect(
    await page.locator("#what-if").evaluate((it) => [it.dataset.grade, it.dataset.cost]),
  ).toEqual(played);
  await expect(page.locator("input[name=what-if]")).toBeFocused();

  await button(page, "Play on from here").click();
  await expectGuesses(page, ["crane", "light"]);
  await page.goBack();
  await expect(page.locator("#what-if")).toBeVisible();
  await page.goForward();
  await reload(page);
  await expectGuesses(page, ["crane", "light"]);
});

test("Pegs shows what is proved, in each turn of a review and as a step of the hint", async ({
  page,
}) => {
  await open(page, puzzle("pegs", "secret=0123"));
  await play(page, "5566", "1111");
  await button(page, "Hint").click();
  await button(page, "What is proved").click();
  await expect(page.locator(".proved")).toContainText(
    "In the code: red. Ruled out: purple and orange.",
  );
  await expect(page.locator("#hint")).toHaveCount(0);
  await button(page, "Best guess").click();
  await page.locator("#hint").waitFor();
  await play(page, "2111", "1234");
  await review(page);
  const possible = ["0123.0123.0123.0123", "0123.0123.0123.0123", "0.123.123.123", "0.1.2.3"];
  await expectAll(page, "[data-possible]", "data-possible", possible);
  await button(turn(page, 2), "Explore").click();
  await expect(
    page.getByRole("img", { name: /^Place 1: red\. Place 2: yellow, blue or green/ }),
  ).toBeVisible();
  for (const colour of ["1 red", "2 yellow", "3 blue", "4 green"])
    await button(page, colour).click();
  await button(page, "Try it").click();
  await expect(page.locator("#what-if [role=img]").first()).toHaveAccessibleName(/4 black/);
});
