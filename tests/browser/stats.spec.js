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
  await page.getByLabel("Size").selectOption("1 to 100");
  await expect(stat(page, "played")).toHaveText("2");
  await page.getByLabel("Mode").selectOption("Challenges");
  await expect(page.locator(".bar")).toHaveText(["1", "0", "0", "0", "0", "0"]);
  await page.locator("main").getByRole("link", { name: "Pegs" }).click();
  await expect(stat(page, "played")).toHaveText("0");
  await expect(page.getByLabel("Mode")).toHaveValue("");
});

test("opens a finished game as a board", async ({ page }) => {
  await expect(page.locator(".past a > b")).toHaveText(["Won in 2", "Lost", "Given up"]);
  await page.getByRole("link", { name: /Given up/ }).click();
  await expectGuesses(page, ["50"]);
  await expect(page.locator("#secret")).toHaveAttribute("data-secret", "62");
  await link(page, "History").click();
  await expect(stat(page, "played")).toHaveText("3");
});
