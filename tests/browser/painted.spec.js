// The painted board answers at once, and the app then plays all that was entered on it.

import {
  DIST,
  APP,
  button,
  challenge,
  expect,
  expectAll,
  expectDraft,
  expectGuesses,
  link,
  message,
  open,
  openFree,
  paint,
  play,
  reload,
  test,
} from "./support.js";

test("letters show at once, and every guess is played", async ({ page }) => {
  const goLive = await paint(page, challenge("words", "secret=those"));
  await play(page, "slate", "CRONY");
  await page.keyboard.type("t1hx");
  await page.locator("[data-key=delete]").click();
  await page.locator("[data-key=o]").click();
  await expect(page.locator(".pending")).toHaveText(["SLATE", "CRONY"]);
  await expectDraft(page, "tho");
  await goLive();
  await expectGuesses(page, ["slate", "crony"]);
  await expectDraft(page, "tho");
});

test("pegs show at once, from keys, colours and holes", async ({ page }) => {
  const goLive = await paint(page, challenge("pegs", "secret=0123"));
  await play(page, "1122");
  await page.locator(".swatch").nth(4).click();
  await page.locator(".hole").nth(2).click({ clickCount: 2 });
  await expectAll(page, ".pending .peg", "data-colour", ["0", "0", "1", "1"]);
  await expectDraft(page, "4_1_");
  await goLive();
  await expectGuesses(page, ["0011"]);
  await expectDraft(page, "4_1_");
});

test("the row of pegs that was painted is the one that is played", async ({ page }) => {
  const goLive = await paint(page, challenge("pegs", "secret=0123"));
  await page.locator(".hole").nth(2).click();
  for (const key of ["5", "Backspace", "2", "ArrowLeft", "3", "4"]) await page.keyboard.press(key);
  await expectDraft(page, "4123");
  await button(page, "Submit").click();
  await goLive();
  await expectGuesses(page, ["4123"]);
});

test("a link to another size claims none, and its guesses are played", async ({ page }) => {
  const goLive = await paint(page, challenge("words", "secret=lost"));
  await expect(message(page)).toBeHidden();
  await play(page, "game", "time");
  await expect(page.locator(".pending")).toHaveText(["GAME", "TIME"]);
  await goLive();
  await expectGuesses(page, ["game", "time"]);
});

test("Enter plays no draft that cannot be seen, and follows no link", async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("moist");
  const goLive = await paint(page, "words");
  await page.keyboard.press("Enter");
  await link(page, "Words").click();
  await play(page, "slate", "crony");
  await goLive();
  await expectGuesses(page, ["slate", "crony"]);
});

test("guesses outlast a reload, and are played only once", async ({ page }) => {
  const goLive = await paint(page, challenge("pegs", "secret=0123"));
  await play(page, "1122");
  await page.reload({ waitUntil: "domcontentloaded" });
  await goLive();
  await expectGuesses(page, ["0011"]);
  await play(page, "3344");
  await reload(page);
  await expectGuesses(page, ["2233", "0011"]);
  await expectDraft(page, "____");
});

test("digits show at once, typed in the input or outside it", async ({ page }) => {
  const goLive = await paint(page, challenge("numbers", "secret=62"));
  await play(page, "50");
  await page.locator("#entry").click();
  await page.keyboard.type("75");
  await button(page, "Guess").click();
  await expect(page.locator("#entry")).toBeFocused();
  await page.keyboard.type("6");
  await expect(page.locator(".pending .number")).toHaveText(["75", "50"]);
  await expect(page.locator("#entry")).toHaveValue("6");
  await goLive();
  await expectGuesses(page, ["75", "50"]);
  await expect(page.locator("#entry")).toBeFocused();
  await play(page, "2");
  await expect(message(page)).toContainText("62 is correct");
});

test("an early guess that is refused is named, and spoils no other", async ({ page }) => {
  const goLive = await paint(page, challenge("words", "secret=those"));
  await play(page, "zzzzz", "slate");
  await goLive();
  await expectGuesses(page, ["slate"]);
  await expect(message(page)).toContainText("ZZZZZ is not in the word list");
});

test("early guesses follow a saved game, and are not mixed with its draft", async ({ page }) => {
  await openFree(page, "words", "secret=those&guesses=crane");
  await page.keyboard.type("mo");
  const goLive = await paint(page, "words");
  await play(page, "slate");
  await goLive();
  await expectGuesses(page, ["crane", "slate"]);
});

test("each game keeps what was entered before the player moved on", async ({ page }) => {
  const goLive = await paint(page, "words");
  await play(page, "aahed");
  await link(page, "Pegs").click();
  await page.locator(".hole").first().waitFor();
  await page.keyboard.type("12");
  await goLive();
  await expectDraft(page, "01__");
  await open(page, "words");
  await expectGuesses(page, ["aahed"]);
});

test("once the app is live, a network that drops stops no screen", async ({ page, context }) => {
  // The names of the languages have accents, whose font is fetched when it is first drawn.
  await page.route(/accents-\d+-\w+\.woff2$/, (route) =>
    route.fulfill({ path: `${DIST}/${route.request().url().split("/").pop()}` }),
  );
  await open(page, challenge("words", "secret=least"));
  await context.setOffline(true);
  await page.keyboard.type("cr");
  for (const route of ["stats/words", "pegs/calendar", "settings", "numbers/compose"]) {
    await open(page, route);
    await expect(page.locator("main.failure")).toHaveCount(0);
  }
  await open(page, challenge("words", "secret=least"));
  await expectDraft(page, "cr");
});

test("guesses outlast a download that fails", async ({ page, problems }) => {
  let drop;
  const dropped = new Promise((resolve) => (drop = resolve));
  await page.route(APP, (route) => dropped.then(() => route.abort()), { times: 1 });
  await page.goto(`./#/${challenge("words", "secret=those")}`, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".shell .board")).toBeVisible();
  await play(page, "slate");
  drop();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Reload").click();
  await expectGuesses(page, ["slate"]);
  expect(problems.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("two guesses at a seven-letter link are both played", async ({ page }) => {
  const goLive = await paint(page, `${challenge("Words", "secret=kitchen")}.`);
  await play(page, "problem", "lengthy");
  await goLive();
  await expectGuesses(page, ["problem", "lengthy"]);
});
