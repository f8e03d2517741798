// Moving games between phones, and keeping them on one.

import {
  button,
  challenge,
  expect,
  expectGuesses,
  importBackup,
  link,
  open,
  play,
  reload,
  stat,
  store,
  stored,
  test,
} from "./support.js";

const line = (id, rest) => `v=1&game=numbers&id=${id}&day=2026-06-10&at=${id}&${rest};`;
const backup = (games, open = []) =>
  JSON.stringify({ format: "hunch-backup", version: 1, settings: "v=1", games, open, unread: [] });

test("an import holds whole, up to the stated room, or changes nothing", async ({ page }) => {
  const games = (megabytes) => {
    const game = (index) => line(1e9 + index, "secret=42&guesses=50.25.37.44.41.42");
    return Array.from({ length: (megabytes * 1e6) / (game(0).length + 3) }, (_, it) => game(it));
  };
  await open(page, "settings");
  await expect(page.getByText("A browser has room for about 5 MB.")).toBeVisible();
  await importBackup(page, backup(games(10)));
  await expect(page.locator(".card").getByRole("alert")).toContainText(
    /nothing has changed.*no room/,
  );
  expect(await stored(page)).toEqual({});
  await importBackup(page, backup(games(5)));
  await expect(page.locator(".outcome")).toContainText("Added");
  await open(page, "stats/numbers");
  await reload(page);
  await expect(stat(page, "played")).toHaveText(`${games(5).length}`);
});

test("each imported copy opens its own board, and one of them counts", async ({ page }) => {
  await open(page, "settings");
  await store(page, { "hunch:open:numbers": line(9, "secret=9&guesses=1") });
  const finished = [line(1, "secret=42&guesses=50.42"), line(1, "secret=42&guesses=50.7.42")];
  await importBackup(page, backup(finished, [line(2, "secret=62&guesses=70")]));
  await expect(page.locator(".outcome")).toHaveText("Added 2 games and 1 game in progress.");
  await open(page, "stats/numbers");
  await expect(stat(page, "played")).toHaveText("1");
  for (const [name, guesses] of [
    [/Won in 2/, ["42", "50"]],
    [/Won in 3/, ["42", "7", "50"]],
  ]) {
    await page.getByRole("link", { name }).click();
    await expectGuesses(page, guesses);
    await page.goBack();
  }
  await page
    .getByRole("link", { name: /Unfinished/ })
    .last()
    .click();
  await play(page, 60);
  await reload(page);
  await expectGuesses(page, ["60", "70"]);
  await open(page, "numbers");
  await expectGuesses(page, ["1"]);
});

test("Back keeps the filter and the place in a list", async ({ page }) => {
  await open(page, "settings");
  const games = Array.from({ length: 30 }, (_, id) =>
    line(id + 1, "challenge=1&secret=7&guesses=7"),
  );
  await importBackup(page, backup(games));
  await expect(page.locator(".outcome")).toContainText("Added");
  await open(page, "stats");
  await link(page, "Numbers").last().click();
  await page.getByRole("combobox", { name: "Mode" }).selectOption({ label: "Challenges" });
  await button(page, "Show more").click();
  await expect(page.locator("progress")).toHaveCount(0);
  const row = page.locator(".past a").nth(20);
  await row.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  await row.click();
  await expectGuesses(page, ["7"]);
  await page.goBack();
  await expect(stat(page, "played")).toHaveText("30");
  await expect(page.getByRole("combobox", { name: "Mode" })).toHaveValue("Challenges");
  expect(place).toBeGreaterThan(500);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
});

test("the filter's menu and its figures agree after the Statistics icon", async ({ page }) => {
  await open(page, challenge("words", "secret=those"));
  await play(page, "those");
  await open(page, "stats");
  await page.getByRole("combobox", { name: "Mode" }).selectOption({ label: "Challenges" });
  await link(page, "Statistics").click();
  await expect(page).toHaveURL(/stats\/words$/);
  await expect(page.getByRole("combobox", { name: "Mode" })).toHaveValue("Challenges");
  await expect(stat(page, "played")).toHaveText("1");
});

test("storage is asked to persist after the first result", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await open(page, challenge("numbers", "secret=7"));
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await play(page, 7);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("an app on the iOS Home Screen says to move the games, and shares its backup", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = [file.name, JSON.parse(await file.text()).games.length];
    };
  });
  await open(page, "words");
  await expect(page.getByText("This app keeps its games apart")).toBeVisible();
  await link(page, "Import").click();
  await importBackup(page, backup([line(1, "secret=7&guesses=7")]));
  await expect(page.getByText("This app keeps its games apart")).toHaveCount(0);
  await button(page, "Export").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual([expect.stringMatching(/^hunch-.*\.json$/), 1]);
});
