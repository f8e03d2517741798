// Addresses, good and bad.

import {
  challenge,
  expect,
  expectGuesses,
  expectStatus,
  link,
  open,
  openFree,
  play,
  reload,
  test,
} from "./support.js";

test("a challenge resumes, and leaves the free game alone", async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await play(page, "slate");
  await open(page, challenge("words", "secret=wedge"));
  await play(page, "dodge");
  await reload(page);
  await expectGuesses(page, ["dodge"]);
  await link(page, "Words").click();
  await expectGuesses(page, ["slate"]);
  await page.goBack();
  await expectGuesses(page, ["dodge"]);
});

test("a bad link names its cause and offers a way on", async ({ page }) => {
  for (const [route, cause] of [
    ["words/challenge/!!!", "cannot be read"],
    [`words/challenge/${"A".repeat(50_000)}`, "too long"],
    [challenge("words", "rule=hard"), "no secret"],
    [challenge("words", "secret=qqqqq"), "not in the word list"],
    [challenge("pegs", "secret=0123&colours=3&repeats=0"), "at least 4 colours"],
    [challenge("numbers", "secret=101"), "between 1 and 100"],
    [challenge("numbers", "secret=1&turns=0"), "turns"],
    ["chess", "chess"],
    ["words/daily/2026-02-30", "2026-02-30"],
    ["words/game/abc", "not in this browser"],
  ]) {
    await open(page, route);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await link(page, "Play Words").click();
  await expectStatus(page, "started");
});

test("the header switches game", async ({ page }) => {
  await open(page, "words");
  await link(page, "Pegs").click();
  await expect(page).toHaveURL(/\/some\/repo\/#\/pegs\/daily$/);
  await expect(page).toHaveTitle("Pegs · Hunch");
});
