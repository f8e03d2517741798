// Daily puzzles, under a controlled clock.

import {
  button,
  expect,
  expectClues,
  expectStatus,
  link,
  open,
  play,
  reload,
  stat,
  stored,
  test,
} from "./support.js";

/** Opens today's Numbers on a day, and wins it. */
async function winOn(page, date) {
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await open(page, "numbers/daily");
  await play(page, 500);
  const record = (await stored(page))[`hunch:open:numbers:${date}`];
  await play(page, /secret=(\d+)/.exec(record)[1]);
  await expectStatus(page, "won");
  await open(page, "stats/numbers");
}

for (const [timezoneId, time, wait] of [
  ["America/New_York", "2026-03-09T00:30-04:00", "23 h 30 min"],
  ["Pacific/Kiritimati", "2026-03-09T00:01+14:00", "23 h 59 min"],
  ["Pacific/Pago_Pago", "2026-03-09T23:59-11:00", "0 h 1 min"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("has the puzzles of the local date", async ({ page }) => {
      await page.clock.setFixedTime(time);
      for (const [game, keys] of [
        ["words", "glide"],
        ["pegs", "4165"],
        ["numbers", "640"],
      ]) {
        await open(page, `${game}/daily`);
        await play(page, keys);
        await expectStatus(page, "won");
      }
      await expect(page.getByText(`New puzzles in ${wait}`)).toBeVisible();
    });
  });
}

test("a game left open over midnight keeps its date, and offers the new day", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-09T23:59Z");
  await open(page, "words/daily");
  await play(page, "slate");
  await page.clock.setFixedTime("2026-03-10T00:01Z");
  await expect(page).toHaveURL(/daily\/2026-03-09$/);
  await reload(page);
  await play(page, "glide");
  await expectClues(page, ["02002", "22222"]);
  await link(page, "Play today’s puzzle").click();
  await expectStatus(page, "started");
});

test("wins on three days running are a streak, which a missed day ends", async ({ page }) => {
  for (const date of ["2026-05-30", "2026-05-31", "2026-06-01"]) await winOn(page, date);
  await expect(stat(page, "daily-streak")).toHaveText("3");
  await winOn(page, "2026-06-05");
  await expect(stat(page, "daily-streak")).toHaveText("1");
  await expect(stat(page, "best-daily-streak")).toHaveText("3");
});

test("the calendar opens past days, which add nothing to the streak", async ({ page }) => {
  await page.clock.setFixedTime("2026-01-02T12:00Z");
  await open(page, "words/daily/2026-01-03");
  await expect(page.getByRole("heading")).toHaveText("No puzzle that day");
  await open(page, "words/calendar");
  await expect(page.locator("a.day")).toHaveText(["1", "2"]);
  await expect(button(page, "Previous month")).toBeDisabled();
  await expect(button(page, "Next month")).toBeDisabled();
  await page.locator("a.day").first().click();
  await expectStatus(page, "started");
  await play(page, "snore");
  await page.getByRole("link", { name: /daily calendar/ }).click();
  await expect(page.locator("a.day.won")).toHaveAccessibleName(/won on a later day in 1 guess/);
  await expect(page.getByText("Your streak is 0 days")).toBeVisible();
  await page.clock.setFixedTime("2026-02-01T12:00Z");
  await button(page, "Next month").click();
  await expect(page.locator("a.day")).toHaveText(["1"]);
});

test("the calendar marks a day that was begun and left", async ({ page }) => {
  await page.clock.setFixedTime("2026-01-02T12:00Z");
  await open(page, "words/daily/2026-01-01");
  await play(page, "slate", "build");
  await open(page, "words/calendar");
  await expect(page.locator("a.day.begun")).toHaveAccessibleName(/2 guesses so far/);
  await expect(page.locator("a.day").last()).toHaveAccessibleName(/not played/);
});

test("a daily that is begun before midnight outlasts a reload, and counts", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-01-01T23:58Z"));
  await open(page, "numbers/daily");
  await page.keyboard.type("5");
  const secret = /secret=(\d+)/.exec((await stored(page))["hunch:open:numbers:2026-01-01"])[1];
  await page.clock.setFixedTime(new Date("2026-01-02T00:01Z"));
  await reload(page);
  await expect(page).toHaveURL(/daily\/2026-01-01$/);
  await page.locator("#entry").fill(secret);
  await play(page, "");
  await open(page, "stats/numbers");
  await expect(stat(page, "daily-streak")).toHaveText("1");
});

test("a reload after midnight keeps the game, though the history has lost its state", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-03-09T23:58Z");
  await open(page, "words/daily");
  await play(page, "slate");
  await page.evaluate(() => history.replaceState(null, ""));
  await page.clock.setFixedTime("2026-03-10T00:03Z");
  await reload(page);
  await expect(page).toHaveURL(/daily\/2026-03-09$/);
  await expectClues(page, ["02002"]);
});

for (const [locale, first] of [
  ["en-US", "Sunday"],
  ["en-GB", "Monday"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`a week begins on ${first}`, async ({ page }) => {
      await page.clock.setFixedTime("2026-03-09T12:00Z");
      await open(page, "words/calendar");
      // The first of that month is a Sunday.
      const left = async (index) => (await page.locator("a.day").nth(index).boundingBox()).x;
      expect((await left(0)) < (await left(1))).toBe(first === "Sunday");
    });
  });
}
