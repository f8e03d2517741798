// A saved state, a backup and links from release 5d701ea, with every mode, other word lengths, notes
// and a page of history. `shown.json` holds what that release showed of them.

import fs from "node:fs";
import {
  button,
  expect,
  expectDraft,
  importBackup,
  message,
  open,
  play,
  stat,
  store,
  test,
} from "./support.js";

const read = (name) => fs.readFileSync(`tests/data/saved-v1-modes/${name}.json`, "utf8");
const [STORAGE, SHOWN] = ["storage", "shown"].map((name) => JSON.parse(read(name)));

/** Waits for the board to hold some rows, each a guess and its clue. */
function expectRows(page, rows) {
  const texts = (all) => all.map(({ dataset }) => `${dataset.guess} ${dataset.clue}`);
  return expect.poll(() => page.locator(".guess[data-guess]").evaluateAll(texts)).toEqual(rows);
}

/** Checks every board and every count of games. */
async function expectWhole(page) {
  for (const { route, rows } of SHOWN.boards) {
    await open(page, route);
    await expectRows(page, rows);
  }
  for (const { game, mode, played, won } of SHOWN.stats) {
    if (!page.url().endsWith(`stats/${game}`)) await open(page, `stats/${game}`);
    await page.getByRole("combobox", { name: "Mode" }).selectOption({ label: mode });
    await expect(stat(page, "played")).toHaveText(played);
    await expect(stat(page, "won")).toHaveText(won);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test.beforeEach(({ page }) => open(page, "settings"));

test("the saved state opens whole, with its notes and drafts", async ({ page }) => {
  await store(page, STORAGE);
  await expectWhole(page);
  for (const { game, remaining } of SHOWN.notes) {
    await open(page, `${game}/assistant`);
    // Those clues left fewer words in that release: the assistant counts the wider list of likely answers.
    const count = game === "words" ? "46" : remaining;
    await expect(page.locator("#remaining")).toHaveAttribute("data-count", count);
  }
  await open(page, "words");
  await expectDraft(page, "sto");
  await open(page, "pegs");
  await expectDraft(page, "01__");
});

test("the backup opens whole", async ({ page }) => {
  await importBackup(page, read("backup"));
  await expect(page.locator(".outcome")).toHaveText("Added 116 games and 6 games in progress.");
  await expectWhole(page);
});

test("each link gives its sender's clues to its sender's guesses", async ({ page }) => {
  for (const { hash, rows, message: ending } of SHOWN.links) {
    const [, game, , token] = hash.split("/");
    const query = new URLSearchParams(Buffer.from(token, "base64url").toString());
    const keys = (guess) => (game === "pegs" ? guess.replace(/\d/g, (d) => (+d + 1) % 10) : guess);
    await open(page, hash.slice(2));
    await page.locator(`main[data-game=${game}]`).waitFor();
    await play(page, ...query.get("guesses").split(".").map(keys));
    if (ending.startsWith("Given up")) await button(page, "Give up").click();
    await expectRows(page, rows);
    await expect(message(page)).toHaveText(ending);
    if (query.has("given")) await button(page, "Close the coach").click();
    await expect(page.locator(".rivals > p")).toHaveText("It is a draw.");
  }
});
