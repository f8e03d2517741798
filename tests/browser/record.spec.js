// A record that is brought from another word game.

import { test, winDaily } from "./people.js";
import {
  button,
  clickAgain,
  expect,
  importBackup,
  link,
  open,
  openReview,
  reload,
  stat,
} from "./support.js";

const FILE = {
  gamesPlayed: 80,
  gamesWon: 77,
  currentStreak: 11,
  maxStreak: 30,
  guesses: { 1: 0, 2: 4, 3: 21, 4: 30, 5: 15, 6: 7, fail: 3 },
};

async function expectFigures(page, ...figures) {
  await open(page, "stats/words");
  for (const name of ["played", "won", "daily-streak"])
    await expect(stat(page, name)).toHaveText(String(figures.shift()));
}

test("another game's file fills the form, and its streak goes on with the next daily", async ({
  people,
}) => {
  const page = await people.add();
  await importBackup(page, Buffer.from(`\ufeff${JSON.stringify(FILE, null, 2)}`, "utf16le"));
  await expect(page.getByLabel("Games won")).toHaveValue("77");
  await button(page, "Save").click();
  await expect(page.locator("#brought")).toContainText("Brought from another game");
  await expectFigures(page, 80, 77, 11);
  await winDaily(page, "glide", 2);
  await expect(page.locator("#result .standing")).toContainText("12 day streak");
  await reload(page);
  await expectFigures(page, 81, 78, 12);
});

test("a record is typed, refused with the cause, mended, edited and removed", async ({
  people,
}) => {
  const page = await people.add();
  await link(page, "Bring your record").click();
  await page.getByLabel("Games played").focus();
  for (const figure of [400, 390, 400, 400, 1, 9, 100, 200, 50, 30]) {
    await page.keyboard.type(String(figure));
    await page.keyboard.press(figure === 30 ? "Enter" : "Tab");
  }
  await expect(page.getByRole("alert")).toHaveText(
    "The best streak (400) is longer than the number of games won (390).",
  );
  await reload(page);
  await page.getByLabel("Current streak", { exact: true }).fill("120");
  await page.getByLabel("Best streak").fill("");
  await button(page, "Save").click();
  await expectFigures(page, 400, 390, 120);

  await link(page, "Edit").click();
  await page.getByLabel("Games played").fill("401");
  await button(page, "Save").click();
  await expectFigures(page, 401, 390, 120);
  await link(page, "Edit").click();
  await clickAgain(page, "Remove");
  await expectFigures(page, 0, 0, 0);
});

test("a game from elsewhere joins the Skill trend when the player asks", async ({ page }) => {
  await openReview(page, "words", "secret=boats&guesses=fuzzy.jazzy.toads.boats");
  const skill = await page.locator("#review").getAttribute("data-skill-score");
  await page.getByLabel("Count this game towards my Skill").check();
  await expectFigures(page, 0, 0, 0);
  await expect(page.locator(".trend span")).toHaveText([skill]);
  await expect(page.getByText("Habits that cost you most")).toBeVisible();
});
