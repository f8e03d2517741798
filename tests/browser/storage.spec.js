// Storage that is blocked, full, damaged, newer or shared.

import {
  button,
  challenge,
  expect,
  expectGuesses,
  expectStatus,
  exportBackup,
  open,
  openFree,
  play,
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

test("plays on when storage is full, and catches up when there is room", async ({ page }) => {
  await open(page, "settings");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await playUnsaved(page, "full");
  await page.evaluate(() => localStorage.clear());
  await button(page, "New game").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(Object.values(await stored(page)).join()).toContain("slate.those");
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
