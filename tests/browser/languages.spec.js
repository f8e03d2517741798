// The page and its words in other languages.

import fs from "node:fs";
import { pathToFileURL } from "node:url";
import {
  controlled,
  cutNetwork,
  deploy,
  expectBuild,
  expectState,
  test as offlineTest,
} from "./deploys.js";
import {
  button,
  DIST,
  expect,
  expectClues,
  expectDraft,
  expectGuesses,
  expectStatus,
  holdBackApp,
  message,
  open,
  outOfReach,
  overflow,
  play,
  puzzle,
  reload,
  test,
} from "./support.js";

const LANGUAGE_FILE = /\/(es|fr|de|pt|it|nl|accents)-[^/]*$/;
const expectLanguage = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", code);
const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name }).check();

/** Presses a key as a layout that Playwright lacks would. */
const press = (page, key, more) =>
  page.locator("main").dispatchEvent("keydown", { key, bubbles: true, cancelable: true, ...more });

test("an English player's visit fetches no other language", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "words");
  await play(page, "slate");
  await open(page, "today");
  expect(fetched.filter((address) => LANGUAGE_FILE.test(address))).toEqual([]);
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("a first visit is Spanish from its first paint, and keeps early keys", async ({ page }) => {
    await page.addInitScript(() => {
      window.seen = "";
      const note = () => (window.seen += document.getElementById("app")?.textContent ?? "");
      new MutationObserver(note).observe(document, { subtree: true, childList: true });
    });
    const release = await holdBackApp(page);
    await page.goto("./");
    await page.locator(".shell [data-key=ñ]").waitFor();
    await expectLanguage(page, "es");
    await page.keyboard.type("se");
    await page.locator("[data-key=ñ]").click();
    await expectDraft(page, "señ");
    release();
    await expectStatus(page, "started");
    await expectDraft(page, "señ");
    expect(await page.evaluate(() => window.seen)).not.toMatch(/Guess|Words|Loading|Today/);
    await expect(page).toHaveTitle("Palabras · Hunch");
    await reload(page);
    await expectDraft(page, "señ");
  });

  test("a player who has saved games keeps English", async ({ page }) => {
    const game = "v=1&game=words&id=1&day=2026-06-10&at=1&secret=those&guesses=slate;";
    await page.addInitScript((game) => localStorage.setItem("hunch:open:words", game), game);
    await page.goto("./");
    await expectGuesses(page, ["slate"]);
    await expectLanguage(page, "en");
  });

  test("an old daily stays English, and says so", async ({ page }) => {
    await open(page, "words/daily/2026-01-01");
    await expect(page.locator(".rules")).toHaveText("English");
    await play(page, "snore");
    await expectStatus(page, "won");
    await expectLanguage(page, "es");
  });

  test("the one-file edition has the language", async ({ page, baseURL, problems }) => {
    await page.goto(pathToFileURL(`${DIST}/hunch.html`).href);
    await page.locator("main[data-status] [data-key=ñ]").waitFor();
    await play(page, "arbol");
    await expect(page.locator(".guess .letter").first()).toHaveText("Á");
    expect([problems, page.url().startsWith(baseURL)]).toEqual([[], false]);
  });
});

test("accents may be typed in any way, or left out", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, puzzle("words", "lang=es&secret=señor"));
  await play(page, "arbol");
  await expect(page.locator("[data-guess=arbol] .letter")).toHaveText([..."ÁRBOL"]);
  for (const key of ["n", "i", "Dead", "Ñ", "Dead", "é", "z", "Enter"]) await press(page, key);
  await page.evaluate(() => navigator.clipboard.writeText("OTON\u0303O"));
  await page.keyboard.press("ControlOrMeta+v");
  await play(page, "");
  await page.keyboard.type("se");
  await press(page, "ñ", { ctrlKey: true, altKey: true });
  await press(page, "ж");
  await expect(message(page)).toContainText("A to Z and Ñ");
  await play(page, "or");
  await expectGuesses(page, ["arbol", "niñez", "otoño", "señor"]);
  await expectClues(page, ["01020", "00210", "10010", "22222"]);
  await expect(page.locator("#secret")).toHaveAttribute("data-secret", "señor");
  await expect(page.locator("#result [data-score]")).toHaveCount(2);
});

test("the digits of Pegs work by their place on AZERTY", async ({ page }) => {
  await open(page, "pegs");
  for (const [place, key] of [..."&é\"'"].entries()) {
    await press(page, key, { code: `Digit${place + 1}` });
  }
  await expectDraft(page, "0123");
});

test("the two languages are chosen apart, and a failed one is retried", async ({
  page,
  problems,
}) => {
  await open(page, "settings");
  await choose(page, "Language of the words", "Français");
  await page.route(/de-catalogue/, (route) => route.abort(), { times: 1 });
  await choose(page, "Language of the page", "Deutsch");
  await expect(page.getByRole("alert")).toContainText("Deutsch could not be loaded");
  problems.length = 0;
  await button(page, "Retry").click();
  await expectLanguage(page, "de");
  await open(page, "today");
  await expect(page.locator("[data-daily=words]")).toHaveAttribute("href", "#/words/fr/daily");
  await open(page, "words");
  await expect(page.locator("[data-key]").first()).toHaveText("A");
});

test("a game that is under way keeps its language, and names the next", async ({ page }) => {
  await open(page, "words");
  await play(page, "fuzzy");
  await open(page, "settings");
  await choose(page, "Language of the words", "Español");
  await open(page, "words");
  await expect(page.locator(".rules")).toHaveText("Next game: Español");
  await button(page, "New game").click();
  await expect(page.locator(".rules")).toHaveText("Español");
});

for (const code of ["de", "es", "fr", "pt", "it", "nl"]) {
  test.describe(code, () => {
    test.use({ locale: code, viewport: { width: 320, height: 568 } });

    test("every screen fits 320 px", async ({ page }) => {
      const expectFit = async (selector) => {
        expect.soft(await outOfReach(page, `header a, ${selector}`), page.url()).toEqual([]);
        expect.soft(await overflow(page), page.url()).toBe(0);
        expect.soft((await page.locator("header").boundingBox()).height).toBeLessThan(56);
      };
      const dailies = [`words/${code}/daily`, `words/${code}/4/daily`, "numbers/daily"];
      for (const route of ["words", "pegs", "words/pass", "pegs/pass", ...dailies]) {
        await open(page, route);
        await expectFit(
          ".title > *, .actions > .chip:not(.summary), .controls button, .active .letter",
        );
      }
      for (const game of ["words", "pegs", "numbers"]) {
        await open(page, `${game}/yours`);
        await page.locator("[data-asked]").waitFor();
        await expectFit(".title > *, .actions > .chip:not(.summary), .asking button");
      }
      await open(page, "pegs/daily/2026-03-09");
      await page.keyboard.type("1122\nx");
      await expectFit(".controls button");
      await page.keyboard.type("x4165\n");
      await expect(page.locator("#result [data-score]")).toHaveCount(2);
      await expectFit("#result .buttons > *");
      await page.locator("#result .buttons button").first().click();
      await page.locator("#review[data-done=true]").waitFor();
      await expectFit("h1");
      for (const route of ["today", "stats/pegs", "settings", "words/set", "words/review"]) {
        await open(page, route);
        await expectFit("h1");
      }
    });
  });
}

offlineTest("a language works offline once chosen, and after an update", async ({ page, site }) => {
  const cached = () =>
    page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const files = (await Promise.all(all.map((cache) => cache.keys()))).flat();
      return [...new Set(files.flatMap((file) => /\/(\w\w)-/.exec(file.url)?.[1] ?? []))];
    });
  await open(page, "settings");
  await controlled(page);
  await expectState(page, "ready");
  expect(await cached()).toEqual([]);
  await choose(page, "Language of the words", "Italiano");
  await expect.poll(cached).toEqual(["it"]);

  deploy(site, 2);
  await reload(page);
  await button(page, "Update").click();
  await expectBuild(page, 2);
  await cutNetwork(page, site);
  await open(page, "words/it/daily");
  await reload(page);
  await play(page, "citta");
  await expect(page.locator("[data-guess=citta] .letter")).toHaveText([..."CITTÀ"]);
});

offlineTest(
  "offline, English is ready again after a language that cannot come",
  async ({ page, site, problems }) => {
    await open(page, "settings");
    await controlled(page);
    await expectState(page, "ready");
    await cutNetwork(page, site);
    await choose(page, "Language of the words", "Español");
    await expectState(page, "failed");
    await choose(page, "Language of the words", "English");
    await expectState(page, "ready");
    problems.length = 0;
  },
);

test("the answer's meaning is in its own language, and comes only with that", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /meanings/.test(request.url()) && fetched.push(request.url()));
  await open(page, puzzle("words", "lang=de&secret=apfel"));
  await play(page, "apfel");
  await expect(page.locator("#definition")).toContainText(/Frucht|Obst/);
  expect(fetched).toEqual([expect.stringContaining("/de-meanings-5")]);
});

test("the credits name the sources of each language", () => {
  const name = fs.readdirSync(DIST).find((file) => file.startsWith("credits-"));
  const credits = fs.readFileSync(`${DIST}/${name}`, "utf8");
  const notices = fs.readdirSync("assets/languages", { recursive: true });
  const names = notices.flatMap((path) => /licences\/(.*)\.txt$/.exec(path)?.[1] ?? []);
  expect(names.length).toBeGreaterThan(5);
  expect(names.filter((source) => !credits.includes(`Words: ${source}`))).toEqual([]);
});
