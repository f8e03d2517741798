// Storage that is blocked, full, damaged, newer or shared.

import { savedGames } from "../../scripts/lib/bench/saved-games.js";
import {
  button,
  challenge,
  clickAgain,
  expect,
  expectGuesses,
  expectStatus,
  exportBackup,
  open,
  openFree,
  play,
  reload,
  stat,
  store,
  stored,
  test,
} from "./support.js";

/** Wins a game that cannot be saved, and checks that Export still has it. */
async function playUnsaved(page, cause) {
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate", "those");
  await expectStatus(page, "won");
  await expect(page.getByRole("alert")).toContainText(`cannot save: storage is ${cause}`);
  expect(JSON.parse(await exportBackup(page)).games).toEqual([
    expect.stringContaining("slate.those"),
  ]);
}

test("plays on when storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await playUnsaved(page, "blocked");
});

/** Fills storage with the keys of another site. */
const fill = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });

test("plays on when storage is full, and catches up when there is room", async ({ page }) => {
  await open(page, "settings");
  await fill(page);
  await playUnsaved(page, "full");
  await page.evaluate(() => localStorage.clear());
  await button(page, "New game").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(Object.values(await stored(page)).join()).toContain("slate.those");
});

test("once a full storage is exported, its oldest games make room", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "settings");
  await store(page, savedGames(400, ["numbers"]));
  await fill(page);
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate");
  await expect(button(page, "Remove old games")).toHaveCount(0);
  expect(JSON.parse(await exportBackup(page)).games).toHaveLength(400);
  await expect(page.locator("#make-room")).toContainText("your 100 oldest free games");
  expect((await page.locator("#make-room p").boundingBox()).width).toBeGreaterThan(200);
  await clickAgain(page, "Remove old games");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await reload(page);
  await expectGuesses(page, ["slate"]);
  await open(page, "stats/numbers");
  await expect(stat(page, "played")).toHaveText("300");
});

test("a match that two tabs played while storage was full keeps the longer", async ({ page }) => {
  await open(page, "words/pass");
  await play(page, "those");
  const other = await page.context().newPage();
  await open(other, "words/pass");
  await fill(page);
  await play(page, "slate", "crony", "moist");
  await play(other, "slate");
  await other.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (/^filler/.test(key)) delete localStorage[key];
  });
  await expectGuesses(other, ["slate", "crony", "moist"]);
  await reload(page);
  await expectGuesses(page, ["slate", "crony", "moist"]);
});

test("the notes on a game of Pegs go with it", async ({ page }) => {
  await open(page, "pegs");
  const notes = async () => Object.keys(await stored(page)).filter((key) => /jottings/.test(key));
  for (let game = 0; game < 3; game++) {
    for (const key of ["x", "1", "Escape"]) await page.keyboard.press(key);
    expect(await notes()).toHaveLength(1);
    await clickAgain(page, "New game");
    expect(await notes()).toEqual([]);
  }
});

test("sets a damaged record aside, and loads the rest", async ({ page }) => {
  await openFree(page, "pegs", "secret=0123&guesses=0000");
  await store(page, { "hunch:open:words": "v=1&game=wo" });
  await open(page, "words");
  await expect(page.getByRole("alert")).toContainText("set aside");
  expect(Object.values(await stored(page))).toContain("v=1&game=wo");
  await button(page, "OK").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await open(page, "pegs");
  await expectGuesses(page, ["0000"]);
});

test("leaves newer data and other sites' keys untouched", async ({ page }) => {
  const theirs = { "hunch:open:words": "v=99&game=words;", settings: "another site's" };
  await open(page, "settings");
  await store(page, theirs);
  await open(page, "words");
  await play(page, "cecum");
  await expectStatus(page, "playing");
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await exportBackup(page)).not.toContain("another site");
  const items = await stored(page);
  expect(items).toMatchObject(theirs);
  expect(Object.keys(items).filter((key) => !key.startsWith("hunch:"))).toEqual(["settings"]);
});
