// A saved state, a backup and links from release b6a40a8. They hold format versions 1 to 4, every
// language, own words, a set, several boards, both games for two, drills, notes on Pegs and named
// challenges. `shown.json` holds what that release showed of them.

import fs from "node:fs";
import { shown } from "./shown.js";
import { expect, importBackup, open, reload, store, test } from "./support.js";

const read = (name) => fs.readFileSync(`tests/data/saved-v4/${name}.json`, "utf8");
const [STORAGE, { at, places, links }] = ["storage", "shown"].map((name) => JSON.parse(read(name)));

/** Waits for the screen to have some texts. */
async function expectTexts(page, texts = []) {
  for (const text of texts) await expect(page.locator("main")).toContainText(text);
}

/** Checks the settings, and then in English, what each of some places shows. */
async function expectWhole(page, places) {
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("radio", { name: "English" }).first().check();
  for (const { route, texts, shows } of places) {
    await open(page, route);
    await expectTexts(page, texts);
    await expect.poll(() => shown(page), route).toMatchObject(shows);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
}

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: at });
  await open(page, "settings");
});

test("the saved state opens whole", async ({ page }) => {
  await store(page, STORAGE);
  await reload(page);
  await expectWhole(page, places);
});

test("the backup opens whole", async ({ page }) => {
  await importBackup(page, read("backup"));
  // That release's backups have neither drafts nor the games for two.
  const exported = structuredClone(places.filter((place) => !place.isStoredOnly));
  for (const { shows } of exported) delete shows.draft;
  await expectWhole(page, exported);
});

for (const [index, { route, texts, keys, shows }] of links.entries()) {
  test(`link ${index + 1} plays as it did`, async ({ page }) => {
    await open(page, route);
    await page.locator("main[data-status], #review").waitFor();
    await expectTexts(page, texts);
    for (const key of keys.flatMap((guess) => [...guess, "Enter"])) {
      // Playwright's keyboard has no Ñ.
      if (key === "ñ") await page.locator("[data-key=ñ]").click();
      else await page.keyboard.press(key);
    }
    await expect.poll(() => shown(page)).toMatchObject(shows);
  });
}
