// What every browser test shares: the site under a sub-path, a watch for errors, and ways to play.

import { test as base, expect } from "@playwright/test";
import fs from "node:fs";
import { serve } from "../../scripts/lib/server.js";

export { expect };
export const DIST = process.env.HUNCH_DIST || "dist";
/** Where `scripts/test` builds the site of `tests/data/fork`. */
export const FORK = "target/fork";
export const SUB_PATH = "/some/repo/";
export const APP = /app-[0-9a-f]+\.wasm$/;

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const site = await serve(DIST, { base: SUB_PATH });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** Errors and requests to other origins. A test that expects one takes it out of the list. */
  problems: [
    async ({ context, baseURL }, use) => {
      const problems = [];
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
      context.on("request", (request) => {
        const { protocol, origin } = new URL(request.url());
        const isForeign = protocol.startsWith("http") && origin !== new URL(baseURL).origin;
        if (isForeign) problems.push(`A request to ${origin}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** Returns the route of one exact puzzle. */
export const challenge = (game, query) =>
  `${game}/challenge/${Buffer.from(query).toString("base64url")}`;

/** Returns the route of a puzzle in the form that may have a language, or a secret of its own. */
export const puzzle = (game, query) =>
  `${game}/puzzle/${Buffer.from(`${query};`).toString("base64url")}`;

/** Waits until the app has drawn a screen. */
const live = (page) => page.locator("main[data-status], main.page").waitFor();

/** Shows a route: by loading the site, or if it is already loaded, by following a link. */
export async function open(page, route) {
  if (page.url().startsWith("http") && !page.url().endsWith(`#/${route}`)) {
    await page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, `#/${route}`);
  } else {
    await page.goto(`./#/${route}`);
  }
  await live(page);
}

/** Holds back the app's download until the returned function is called. */
export async function holdBackApp(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(APP, (route) => released.then(() => route.continue()));
  return release;
}

/** Loads a route without the app. Returns a function that lets the app in and waits for it. */
export async function paint(page, route) {
  const release = await holdBackApp(page);
  await page.goto("about:blank");
  await page.goto(`./#/${route}`, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".shell .board")).toBeVisible();
  return async () => {
    await expect(page.locator("main[data-game]")).toHaveCount(0);
    release();
    await page.locator("main[data-game]").waitFor();
  };
}

/** Reloads the page, and waits for the app. */
export async function reload(page) {
  await page.reload();
  await live(page);
}

/** Opens a free game whose secret is known, by saving it first. */
export async function openFree(page, game, query) {
  await open(page, "settings");
  const id = Math.floor(Math.random() * 2 ** 48).toString(16);
  const now = new Date(await page.evaluate(() => Date.now()));
  const day = now.toISOString().slice(0, 10);
  const record = `v=1&game=${game}&id=${id}&day=${day}&at=${now.getTime()}&${query};`;
  await store(page, { [`hunch:open:${game}`]: record });
  await open(page, game);
}

/** Types each guess and presses Enter. Pegs are typed by their keys, which count from 1. */
export async function play(page, ...guesses) {
  for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const message = (page) => page.locator("#emotion");
export const narration = (page) => page.locator("main > [aria-live]").first();
export const stat = (page, name) => page.locator(`[data-stat=${name}]`);

/** Waits for the elements that match a selector to have these values of an attribute. */
export function expectAll(page, selector, attribute, values) {
  const read = (all, name) => all.map((element) => element.getAttribute(name));
  return expect.poll(() => page.locator(selector).evaluateAll(read, attribute)).toEqual(values);
}

export const expectGuesses = (page, all) =>
  expectAll(page, "[data-guess].guess", "data-guess", all);
export const expectClues = (page, all) => expectAll(page, "[data-clue].guess", "data-clue", all);
export const expectStatus = (page, status) =>
  expect(page.locator("main")).toHaveAttribute("data-status", status);

/** Waits for the active row to hold some letters, or colours from 0 with `_` for an empty hole. */
export function expectDraft(page, draft) {
  const cells = page.locator(".guess.active :is(.letter, .hole)");
  const read = (all) =>
    all.map((cell) => (cell.matches(".hole") ? (cell.dataset.colour ?? "_") : cell.textContent));
  return expect
    .poll(async () => (await cells.evaluateAll(read)).join("").toLowerCase())
    .toBe(draft);
}

/** Gives a tab the same puzzles in every run of a test, though others after each reload. */
export const seedRandom = (page) =>
  page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => {
      sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
      return bytes.fill(Number(sessionStorage.draws));
    };
  });

/** Presses a key, so that the next click is no double tap even if it is where the last one was. */
export const endDoubleTap = (page) => page.keyboard.press("Shift");

/** Clicks a button that may be where the last one was. */
export async function clickAgain(page, name) {
  await endDoubleTap(page);
  await button(page, name).click();
}

/** Opens the new-game sheet. */
export const openSheet = (page) => page.getByRole("button", { name: /options$/ }).click();

/** Opens the sheet, and the fields under Custom. */
export async function openCustom(page) {
  await openSheet(page);
  const custom = page.locator("dialog details");
  if (!(await custom.evaluate((it) => it.open))) await custom.locator("summary").click();
}

/** Returns everything in storage. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Adds to storage, unknown to the app. */
export const store = (page, items) =>
  page.evaluate((items) => void Object.assign(localStorage, items), items);

/** Presses Export, and returns the file's text. */
export async function exportBackup(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  return fs.readFileSync(await download.path(), "utf8");
}

/** Chooses a file to import, on the settings screen. */
export function importBackup(page, content) {
  const file = { name: "hunch.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

/** Returns the matching elements that are off the screen, clipped or covered. */
export const outOfReach = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const isClear = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [left + 2, y],
        [right - 2, y],
        [x, top + 2],
        [x, bottom - 2],
      ];
      return edges.every((point) => element.contains(document.elementFromPoint(...point)));
    };
    return all.filter((element) => !isClear(element)).map((element) => element.outerHTML);
  });

/** Returns how far the page can be scrolled sideways. */
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Starts a game from the sheet, after choosing some options by the starts of their names. */
export async function startWith(page, ...options) {
  await openCustom(page);
  for (const option of options) {
    await page
      .getByRole("radio", { name: new RegExp(`^${option}\\b`) })
      .last()
      .check();
  }
  await button(page, "Start").click();
}

/** Asks for a hint and then the best guess, and returns it once it has settled. */
export async function bestGuess(page) {
  await button(page, "Hint").click();
  await button(page, "Best guess").click();
  return page.locator("#hint").getAttribute("data-guess");
}

/** Asks for the review, and waits for it. */
export async function review(page) {
  await button(page, "Review").click();
  await page.locator("#review[data-done=true]").waitFor();
}

/** Returns the text that shares the finished game. */
export async function shareText(page) {
  await page.getByRole("button", { name: /^Share/ }).click();
  return page.getByLabel("Text to share").inputValue();
}

/** Presses Share, and returns the route of the link that ends the text. */
export const sharedRoute = async (page) => (await shareText(page)).split("#/").pop();

/** Returns the route of the review of a game that was played elsewhere. */
export const externalReview = (game, query) =>
  `${game}/review/${Buffer.from(`${query};`).toString("base64url")}`;

/** Opens the review of a game that was played elsewhere, and waits for it. */
export async function openReview(page, game, query) {
  await open(page, externalReview(game, query));
  await page.locator("#review[data-done=true]").waitFor();
}

/** Sets the size of the browser's own text, as its settings do. The usual one is 100. */
export async function setTextSize(page, percent) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
}
