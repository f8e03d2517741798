// Export and import, and the saves of version 1, which every later version must open.

import fs from "node:fs";
import {
  challenge,
  expect,
  expectDraft,
  expectGuesses,
  expectStatus,
  exportBackup,
  importBackup,
  open,
  play,
  reload,
  stat,
  store,
  stored,
  test,
} from "./support.js";

const BACKUP = fs.readFileSync("tests/data/saved-v1/backup.json", "utf8");
const STORAGE = JSON.parse(fs.readFileSync("tests/data/saved-v1/storage.json", "utf8"));

/** Checks that the page has every game and setting of the fixtures. */
async function expectWhole(page) {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  for (const [game, played, won, guesses] of [
    ["words", "4", "2", ["slate"]],
    ["pegs", "3", "2", ["0011"]],
    ["numbers", "3", "2", ["50"]],
  ]) {
    await open(page, `stats/${game}`);
    await expect(stat(page, "played")).toHaveText(played);
    await expect(stat(page, "won")).toHaveText(won);
    await expect(stat(page, "best-daily-streak")).toHaveText("1");
    await open(page, game);
    await expectGuesses(page, guesses);
  }
  await open(page, challenge("words", "secret=wedge&rule=hard"));
  await expectGuesses(page, ["dodge", "wedge"]);
  await open(page, "words/daily/2026-01-01");
  await expectGuesses(page, ["crony"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime("2026-03-10T12:00Z");
  await open(page, "settings");
});

test("opens the saved state of version 1", async ({ page }) => {
  await store(page, STORAGE);
  await reload(page);
  await expectWhole(page);
  await open(page, "words");
  await expectDraft(page, "cr");
  await open(page, "pegs");
  await expectDraft(page, "23__");
});

test("opens the backup of version 1, and twice is the same as once", async ({ page }) => {
  await importBackup(page, BACKUP);
  await expect(page.locator(".outcome")).toHaveText(
    "Added 11 games, 4 games in progress and your settings.",
  );
  const once = await stored(page);
  const entries = Object.entries(JSON.parse(BACKUP)).reverse();
  const resaved = JSON.stringify(Object.fromEntries(entries), null, 4).replaceAll("\n", "\r\n");
  await importBackup(page, Buffer.from(`\ufeff${resaved}`, "utf16le"));
  await expect(page.locator(".outcome")).toContainText("Added 0 games");
  expect(await stored(page)).toEqual(once);
  await expectWhole(page);
});

for (const [encoding, encode] of Object.entries({
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
})) {
  test(`reads a backup in ${encoding} with a byte-order mark`, async ({ page }) => {
    await importBackup(page, encode(`\ufeff${BACKUP}`));
    await expect(page.locator(".outcome")).toHaveText(
      "Added 11 games, 4 games in progress and your settings.",
    );
  });
}

test("an export moves everything to another browser, and removes nothing there", async ({
  page,
}) => {
  await store(page, STORAGE);
  const backup = await exportBackup(page);
  await page.evaluate(() => localStorage.clear());
  await open(page, challenge("numbers", "secret=9"));
  await play(page, 9);
  await open(page, "settings");
  await importBackup(page, backup);
  await expectWhole(page);
  await open(page, challenge("numbers", "secret=9"));
  await expectStatus(page, "won");
});

test("refuses a wrong file with the cause, and changes nothing", async ({ page }) => {
  const before = await stored(page);
  for (const [content, cause] of [
    ['{"name":"other"}', "not a Hunch backup"],
    [BACKUP.slice(0, 500), "cut off"],
    [JSON.stringify({ ...JSON.parse(BACKUP), version: 99 }), "newer version"],
    [Buffer.alloc(20_000_001), "20 MB"],
  ]) {
    await importBackup(page, content);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  }
  expect(await stored(page)).toEqual(before);
});

test("a backup carries a match for two, and a language that was chosen", async ({
  browser,
  baseURL,
}) => {
  const germanPhone = async () => {
    const page = await (await browser.newContext({ baseURL, locale: "de" })).newPage();
    await open(page, "settings");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    return page;
  };
  const first = await germanPhone();
  for (const radio of await first.getByRole("radio", { name: "English" }).all())
    await radio.check();
  await open(first, "words/pass");
  await play(first, "those", "slate");
  await open(first, "settings");
  const second = await germanPhone();
  await importBackup(second, await exportBackup(first));
  await expect(second.locator("html")).toHaveAttribute("lang", "en");
  await open(second, "words/pass");
  await expectGuesses(second, ["slate"]);
  for (const phone of [first, second]) await phone.context().close();
});

test("an export is whole though the app's memory grows while its file is made", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    let memory;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      memory = instance.exports.memory;
      return instance;
    };
    window.File = class extends File {
      constructor(...args) {
        window.pagesBefore = memory.grow(1);
        super(...args);
      }
    };
  });
  await page.goto("about:blank");
  await open(page, "settings");
  expect(await exportBackup(page)).toContain("hunch-backup");
  expect(await page.evaluate(() => window.pagesBefore)).toBeGreaterThan(0);
});
