// Statistics and history.

import {
  button,
  challenge,
  expect,
  expectGuesses,
  link,
  open,
  openFree,
  play,
  stat,
  store,
  test,
} from "./support.js";

test.beforeEach(async ({ page }) => {
  await openFree(page, "numbers", "secret=62");
  await play(page, 50);
  await button(page, "New game").click();
  await openFree(page, "numbers", "secret=7&max=10&turns=1");
  await play(page, 5);
  await openFree(page, "numbers", "secret=62");
  await play(page, 50, 62);
  await open(page, challenge("numbers", "secret=9"));
  await play(page, 9);
  await link(page, "Statistics").click();
});

test("counts games by mode and size, with challenges apart", async ({ page }) => {
  for (const [name, value] of Object.entries({
    played: "3",
    won: "1",
    "given-up": "1",
    streak: "1",
  })) {
    await expect(stat(page, name)).toHaveText(value);
  }
  await expect(page.locator(".bar")).toHaveText(["0", "1", "0", "0", "0", "0"]);
  await page.getByRole("combobox", { name: "Size" }).selectOption("1 to 100");
  await expect(stat(page, "played")).toHaveText("2");
  await page.getByRole("combobox", { name: "Mode" }).selectOption("Challenges");
  await expect(page.locator(".bar")).toHaveText(["1", "0", "0", "0", "0", "0"]);
  await page.locator("main").getByRole("link", { name: "Pegs" }).click();
  await expect(stat(page, "played")).toHaveText("0");
  await expect(page.getByText("Nothing to count yet")).toBeVisible();
  await page.locator("main").getByRole("link", { name: "Numbers" }).click();
  await expect(page.getByRole("combobox", { name: "Mode" })).toHaveValue("");
});

test("lists a long history a part at a time", async ({ page }) => {
  const lines = Array.from(
    { length: 30 },
    (_, n) => `v=1&game=pegs&id=${n}&day=2026-06-10&at=${n}&secret=0123&guesses=0123;`,
  );
  await store(page, { "hunch:past:pegs:page:1": lines.join("\n") });
  await open(page, "stats/pegs");
  for (const count of [12, 24]) {
    await expect(page.locator(".past a")).toHaveCount(count);
    await button(page, "Show more").click();
  }
  await expect(page.locator(".past a")).toHaveCount(30);
  await expect(button(page, "Show more")).toHaveCount(0);
});

test("opens a finished game as a board", async ({ page }) => {
  await expect(page.locator(".past a > b")).toHaveText(["Won in 2", "Lost", "Given up"]);
  await page.getByRole("link", { name: /Given up/ }).click();
  await expectGuesses(page, ["50"]);
  await expect(page.locator("#secret")).toHaveAttribute("data-secret", "62");
  await link(page, "History").click();
  await expect(stat(page, "played")).toHaveText("3");
});
