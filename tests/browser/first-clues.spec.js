// On a first visit to a daily puzzle or a challenge, the painted board shows clues without the app.

import {
  challenge,
  expect,
  expectClues,
  expectGuesses,
  expectStatus,
  message,
  open,
  paint,
  play,
  puzzle,
  test,
} from "./support.js";

const SCORER = /scorer-[0-9a-f]+\.wasm$/;

/** Returns the names of the files that a page asks for from now on. */
function requests(page) {
  const names = [];
  page.on("request", (request) => names.push(request.url().split("/").pop()));
  return names;
}

/** Returns what shows of each clue and each key. */
const marks = (page) =>
  page.locator("[data-clue] :is(.tile, .pin, .way), [data-key]").evaluateAll((all) =>
    all.map((it) => {
      const { backgroundColor, borderColor, width } = getComputedStyle(it);
      return [it.textContent, it.className.trim(), backgroundColor, borderColor, width];
    }),
  );

const RESULTS = "BAFBAAAAB8ItN-HVwAAAAlETK5icroREyuaZEFBocEhYKTIUDgldGYBRiFnjIqIgAA2551";

test.beforeEach(({ page }) => page.clock.setFixedTime("2026-03-10T12:00Z"));

for (const [route, guesses, locale] of [
  ["words/daily", ["slate", "crony"]],
  ["words/daily/2026-02-01", ["geese", "these"]],
  // A friend's results, which open their daily puzzle.
  [`results/words_es_69-${RESULTS}`, ["señor", "canto"], "es"],
  [`results/pegs_60-${RESULTS}`, ["1122", "3456"]],
  [challenge("words", "secret=those&rule=hard"), ["geese", "chose"]],
  ["words/es/daily", ["señor", "canto"], "es"],
  ["pegs/daily", ["1122", "3456"]],
  [puzzle("numbers", "secret=62"), ["50", "75"], "de"],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`${route} shows the clues that the app then gives`, async ({ page }) => {
      const goLive = await paint(page, route);
      for (const key of guesses.join("\n") + "\n") {
        await (key === "ñ" ? page.locator("[data-key=ñ]").click() : page.keyboard.type(key));
      }
      await expect(page.locator(".shell [data-clue]")).toHaveCount(2);
      const early = await marks(page);
      await goLive();
      expect(await marks(page)).toEqual(early);
    });
  });
}

test("a guess that is refused waits for the app, and so do those after it", async ({ page }) => {
  const goLive = await paint(page, challenge("words", "secret=those"));
  await play(page, "slate", "qqqqq", "crony");
  await expectClues(page, ["10012"]);
  await expect(page.locator(".pending")).toHaveCount(3);
  await goLive();
  await expectGuesses(page, ["slate", "crony"]);
});

test("the painted board takes no guess once its game is over", async ({ page }) => {
  const goLive = await paint(page, challenge("words", "secret=those"));
  await play(page, "those");
  await expectClues(page, ["22222"]);
  await play(page, "slate");
  await expect(page.locator(".pending")).toHaveCount(1);
  await expect(page.locator(".active")).toBeHidden();
  await goLive();
  await expectStatus(page, "won");
});

test("a daily puzzle that was begun before midnight keeps its clues", async ({ page }) => {
  const goLive = await paint(page, "words/daily");
  await play(page, "slate");
  await page.clock.setFixedTime("2026-03-11T00:01Z");
  await play(page, "crony");
  await expect(page.locator(".shell [data-clue]")).toHaveCount(2);
  const early = await marks(page);
  await goLive();
  expect(await marks(page)).toEqual(early);
  await expect(page).toHaveURL(/daily\/2026-03-10$/);
});

test("the painted board names no size that the daily puzzle does not have", async ({ page }) => {
  await paint(page, "numbers/daily");
  await expect(message(page)).toBeHidden();
  await paint(page, "words/daily");
  await expect(message(page)).toBeVisible();
});

test("every guess waits for the app if the scorer does not come", async ({ page, problems }) => {
  await page.route(SCORER, (route) => route.abort());
  const goLive = await paint(page, challenge("words", "secret=those"));
  await play(page, "slate");
  await expectClues(page, []);
  await goLive();
  await expectClues(page, ["10012"]);
  await expect.poll(() => problems).toEqual([expect.stringContaining("ERR_FAILED")]);
  problems.pop();
});

test("only a first visit fetches the scorer, and the words come once", async ({ page }) => {
  const names = requests(page);
  const count = (file) => names.filter((name) => file.test(name)).length;
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate");
  expect([count(SCORER), count(/^words-5-/)]).toEqual([1, 1]);
  const goLive = await paint(page, "words/daily");
  await goLive();
  expect(count(SCORER)).toBe(1);
});

test("a free game has no use for the scorer", async ({ page }) => {
  const names = requests(page);
  await open(page, "words");
  expect(names.filter((name) => SCORER.test(name))).toEqual([]);
});

test("a clue that has been shown is not turned over again", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const goLive = await paint(page, challenge("words", "secret=those"));
  await play(page, "slate");
  await expectClues(page, ["10012"]);
  await page.evaluate(() => {
    window.turning = new Promise((resolve) => {
      new MutationObserver(() => {
        const row = document.querySelector("main[data-game] .fresh");
        if (row) requestAnimationFrame(() => resolve(row.getAnimations({ subtree: true }).length));
      }).observe(document.body, { subtree: true, childList: true });
    });
  });
  await goLive();
  expect(await page.evaluate(() => window.turning)).toBe(0);
});
