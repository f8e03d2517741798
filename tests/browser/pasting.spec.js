// The previews of a pasted list and a pasted game, in which the player corrects what was understood.

import {
  button,
  expect,
  expectAll,
  externalReview,
  open,
  overflow,
  reload,
  review,
  setTextSize,
  test,
} from "./support.js";

const list = (page) => page.getByRole("textbox", { name: "Words" });
const guesses = (page) => page.getByLabel("Your guesses");
const understood = (page) => page.locator("#understood li");
const expectRows = (page, all) => expectAll(page, "#understood li", "data-guess", all);

test.use({ viewport: { width: 320, height: 568 } });

test("a list with two columns of words asks which is meant", async ({ page }) => {
  await open(page, "words/set");
  await list(page).fill("perro,hound\ngato,kitten\ncaballo,horse");
  await expect(page.locator("#question")).toContainText("more than one way");
  await button(page, "Make link").click();
  await expect(page.getByRole("alert")).toContainText("Choose the part");
  await page.getByRole("radio", { name: /^Column 2/ }).check();
  await expect(understood(page)).toHaveText(["HOUND", "KITTEN", "HORSE"]);
  expect(await overflow(page)).toBe(0);
});

test("a word is dropped and brought back by a tap, and a reload keeps it all", async ({ page }) => {
  await open(page, "words/set");
  await list(page).fill(
    "Week 3 - Silent letters\nisland: land in the sea\nknihgt: a rider\nwrist: a joint",
  );
  await expect(page.getByLabel("Title")).toHaveValue("Week 3 - Silent letters");
  await expect(page.locator("#typos")).toContainText("KNIHGT is not in our word list");
  await button(page, "Drop WRIST").click();
  await reload(page);
  await expect(understood(page)).toHaveText(["ISLAND", "KNIHGT"]);
  await page.getByRole("button", { name: /^Bring back wrist/i }).click();
  await expect(understood(page)).toHaveText(["ISLAND", "KNIHGT", "WRIST"]);
});

test("a pasted loss asks for the answer, and is reviewed as a loss", async ({ page }) => {
  await open(page, "words/review");
  await guesses(page).fill("Daily 1,234 X/6\ncrane\nmatch\nbatch\nlatch\npatch\nwatch");
  await expect(page.locator("#question")).toContainText("This game was lost");
  await page.getByLabel("The answer, if").fill("hatch");
  await reload(page);
  await expect(page.locator("#outcome")).not.toContainText("Won");
  expect(await overflow(page)).toBe(0);
  await review(page);
  const query = "secret=hatch&guesses=crane.match.batch.latch.patch.watch";
  expect(page.url()).toContain(externalReview("words", query));
});

test("a row of a pasted game is dropped and brought back by a tap", async ({ page }) => {
  await open(page, "words/review");
  await guesses(page).fill("[29/12/2026, 20:15:03] Sarah: crane moist those");
  await expectRows(page, ["crane", "moist", "those"]);
  await button(page, "Drop MOIST").click();
  await expect(page.locator("#outcome")).toHaveText("Won in 2");
  await page.getByRole("button", { name: /^Bring back MOIST/ }).click();
  await expectRows(page, ["crane", "moist", "those"]);
});

test("a pasted game and the scores of two players fit a phone with large text", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "words/review");
  await setTextSize(page, 200);
  await guesses(page).fill("crane moist those");
  await expectRows(page, ["crane", "moist", "those"]);
  expect(await overflow(page)).toBe(0);
  await open(page, "words/pass");
  await expect(page.locator("[data-points]")).toHaveCount(2);
  expect(await overflow(page)).toBe(0);
});
