// The review screen, for games played here and elsewhere.

import {
  bestGuess,
  button,
  challenge,
  expect,
  expectAll,
  expectGuesses,
  expectStatus,
  link,
  open,
  openFree,
  openReview,
  overflow,
  play,
  reload,
  externalReview,
  review,
  stat,
  stored,
  test,
} from "./support.js";

const findings = (page) => page.locator("#review[data-done=true]");
const turns = (page) => page.locator("#review [data-grade]");

test("following the hints scores 100, and no turn is faulted", async ({ page }) => {
  await open(page, challenge("words", "secret=watch&turns=4"));
  const guesses = [];
  while (!(await page.locator("#secret").count())) {
    guesses.push(await bestGuess(page));
    await play(page, guesses.at(-1));
  }
  await review(page);
  await expect(findings(page)).toHaveAttribute("data-skill-score", "100");
  await expect(findings(page)).toHaveAttribute("data-luck-score", /^\d+$/);
  await expectAll(page, "#review [data-grade=best]", "data-best", guesses);
});

test("a review leads with scores and a lesson, and keeps figures under Details", async ({
  page,
}) => {
  await openFree(page, "words", "secret=watch");
  await play(page, "adieu", "sorry", "catch", "match", "watch");
  await review(page);
  await expect(page.locator(".lesson")).toContainText("Guess 4, MATCH, cost you most.");
  await expect(turns(page).nth(2)).toContainText("BATCH, HATCH, LATCH, MATCH, PATCH and WATCH");
  await expect(turns(page).nth(3)).toContainText(/Blunder.*_ATCH/);
  await expect(page.getByRole("heading", { name: /^Coach · Won in \d/ })).toBeVisible();
  expect(await findings(page).innerText()).not.toMatch(/proven|groups|\d\.\d\d/);
  await page.getByText("Details", { exact: true }).click();
  await expect(page.getByText(/That is par\./)).toBeVisible();

  const skill = await findings(page).getAttribute("data-skill-score");
  await reload(page);
  await expect(findings(page)).toHaveAttribute("data-skill-score", skill);
  await page.goBack();
  await expectStatus(page, "won");
});

test("the review uses a desktop's width, and fits the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openReview(page, "words", "secret=information&guesses=comfortable.information");
  expect((await findings(page).boundingBox()).width).toBeGreaterThan(1000);
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await overflow(page)).toBe(0);
  await openReview(page, "pegs", "secret=918273&colours=10&guesses=001122.918273");
  expect(await overflow(page)).toBe(0);
});

test("a pasted game is reviewed, has a link, and is no result", async ({ page, browser }) => {
  await open(page, "today");
  await page.getByRole("link", { name: /^Review any game/ }).click();
  const text = "Daily 1,234 3/6\n1. TARSE 🟩⬛⬛🟩🟩\n2. Ghost\n3. thos";
  await page.getByLabel("Your guesses").fill(text);
  await button(page, "Review").click();
  await expect(page.getByRole("alert")).toContainText("“thos” does not have 5 letters");
  await page.getByLabel("Your guesses").fill(`${text}e`);
  await expect(page.locator(".preview .correct")).toHaveCount(11);
  await review(page);
  await expect(page.getByText("TARSE is not in our word list")).toBeVisible();
  expect(page.url()).toContain(externalReview("words", "secret=those&guesses=tarse.ghost.those"));

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(turns(friend)).toHaveCount(3);
  await friend.close();

  await button(page, "Explore").nth(1).click();
  await button(page, "Replay from guess 2").click();
  await expectGuesses(page, ["tarse"]);
  await page.goBack();
  await link(page, "Change the guesses").click();
  await expect(page.getByLabel("Your guesses")).toHaveValue(`${text}e`);
  await open(page, "stats/words");
  await expect(stat(page, "played")).toHaveText("0");
  const keys = Object.keys(await stored(page));
  expect(keys.sort()).toEqual(["hunch:form:review:words"]);
});

test("games of Pegs and Numbers are told with their own rules", async ({ page }) => {
  await open(page, "numbers/review");
  await page.getByLabel("Your guesses").fill("500, 250");
  await page.getByLabel("The answer, if").fill("137");
  await button(page, "Review").click();
  await expect(page.getByRole("alert")).toContainText("between 1 and 100");
  await page.getByText("Rules of that game", { exact: true }).click();
  await page.getByLabel("Highest number").fill("1000");
  await review(page);
  await expect(page.getByText("counts as not solved")).toBeVisible();
  await open(page, "pegs/review");
  await page.getByLabel("Your guesses").fill("red red yellow yellow\n🔴🔵🟢🟣");
  await review(page);
  expect(page.url()).toContain(externalReview("pegs", "secret=0234&guesses=0011.0234"));
});

test("a review link that was cut is refused", async ({ page }) => {
  await open(page, externalReview("words", "secret=those&guesses=crane.those").slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("the first hint at a daily puzzle warns before it marks", async ({ page }) => {
  await open(page, "numbers/daily");
  await button(page, "Hint").click();
  await expect(page.getByText("A hint marks this daily puzzle")).toBeVisible();
  expect(JSON.stringify(await stored(page))).not.toContain("hinted");
  await button(page, "Show the hint").click();
  await expect(page.locator("#remaining")).toHaveAttribute("data-count", "1000");
  await open(page, "pegs/daily");
  await reload(page);
  await button(page, "Hint").click();
  await expect(page.locator("#remaining")).toBeVisible();
});

test("a riddle's hint warns before it gives the answer", async ({ page }) => {
  await open(page, challenge("words", "mode=riddle&secret=those&given=tacky.chomp.unfed.build"));
  await button(page, "Hint").click();
  await expect(page.locator(".coach")).toContainText(/4th letter is S\..*gives the answer away/);
  await expect(button(page, "List them")).toHaveCount(0);
});
