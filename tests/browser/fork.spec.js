// A site that is built from tests/data/fork: another name, other colours, and a Cyrillic language.

import { pathToFileURL } from "node:url";
import {
  bestGuess,
  DIST,
  FORK,
  expect,
  expectClues,
  expectGuesses,
  expectStatus,
  open,
  play,
  puzzle,
  reload,
  review,
  shareText,
  stored,
  test,
} from "./support.js";

const NAME = "Слово <&> Co";

test.use({ locale: "ja" });
test.beforeEach(({ site }) => void (site.folder = FORK));
test.afterEach(({ site }) => void (site.folder = DIST));

/** Taps a word on the screen's keyboard, and Enter. */
async function tap(page, word) {
  for (const key of [...word, "enter"]) await page.locator(`[data-key=${key}]`).click();
}

test("has its own name, colours, address and languages", async ({ page, request }) => {
  await open(page, "settings");
  await expect(page).toHaveTitle(`Settings · ${NAME}`);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(244, 241, 250)");
  await expect(page.locator("main")).not.toContainText("Hunch");
  const offered = page.getByRole("group", { name: "Language of the words" }).locator("label");
  await expect(offered).toHaveText(["English", "Русский"]);
  expect((await (await request.get("manifest.webmanifest")).json()).name).toBe(NAME);
});

test("its previews, and the links of its one-file edition, have its address", async ({ page }) => {
  await open(page, "settings");
  const picture = page.locator("meta[property='og:image']");
  await expect(picture).toHaveAttribute("content", "https://example.org/slovo/preview.png");
  await page.goto(`${pathToFileURL(`${FORK}/hunch.html`)}#/${puzzle("numbers", "secret=62")}`);
  await expectStatus(page, "started");
  await play(page, 62);
  expect(await shareText(page)).toContain("\nhttps://example.org/slovo/#/numbers/puzzle/");
});

test("a language that is only a folder plays, with its coach and its daily", async ({ page }) => {
  await open(page, "today");
  await page.locator("[data-daily=words]").click();
  await expect(page).toHaveURL(/words\/ru\/daily$/);
  await expect(page.locator("[data-key]")).toHaveCount(34);

  await open(page, puzzle("words", "lang=ru&secret=музей&rule=hard&id=1"));
  await tap(page, "щечка");
  await expect(page.locator(".guess[data-guess] .letter")).toHaveText([..."ЩЁЧКА"]);
  await expectClues(page, ["01000"]);
  expect(await bestGuess(page)).toBe("музей");
  await tap(page, "музей");
  await expectStatus(page, "won");
  await review(page);
});

test("its own secrets take the place of the English ones", async ({ page }) => {
  for (const [day, secret] of [
    ["2026-01-01", "oscar"],
    ["2026-01-02", "priya"],
  ]) {
    await open(page, `words/daily/${day}`);
    await expectStatus(page, "started");
    await play(page, "slate", secret);
    await expectStatus(page, "won");
  }
});

test("its saves and those of Hunch on one origin stay apart", async ({ page, site }) => {
  await open(page, "numbers/daily/2026-03-09");
  await play(page, 1);
  site.folder = DIST;
  await reload(page);
  await expectStatus(page, "started");
  await play(page, 2);
  site.folder = FORK;
  await reload(page);
  await expectGuesses(page, ["1"]);
  const prefixes = Object.keys(await stored(page)).map((key) => key.split(":")[0]);
  expect([...new Set(prefixes)].sort()).toEqual(["hunch", `hunch@${NAME}`]);
});
