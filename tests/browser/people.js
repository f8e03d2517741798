// Several people, each with a browser of their own, who share one clock.

import { button, clickAgain, expect, open, play, test as base } from "./support.js";

const FIRST_DAY = Date.parse("2026-03-09T12:00Z");
const MISSES = ["fuzzy", "vivid", "queen", "jumpy", "waltz", "kayak"];

export const test = base.extend({
  /** `add` opens a browser for a person, and `moveTo` sets everyone's clock to a day, from 0. */
  people: async ({ browser, baseURL, problems }, use) => {
    const pages = [];
    let now = FIRST_DAY;
    const add = async (name, options = {}) => {
      const page = await browser.newPage({ baseURL, ...options });
      page.on("pageerror", (error) => problems.push(error.message));
      await page.clock.setFixedTime(now);
      await page.addInitScript(() => (navigator.share = async ({ text }) => (window.sent = text)));
      await open(page, "settings");
      if (name) await page.locator("input[autocomplete=nickname]").pressSequentially(name);
      pages.push(page);
      return page;
    };
    const moveTo = async (day) => {
      now = FIRST_DAY + day * 86_400_000;
      for (const page of pages) await page.clock.setFixedTime(now);
    };
    await use({ add, moveTo });
    for (const page of pages) await page.close();
  },
});

/** Presses a button once, and returns the text that the share sheet is handed. */
export async function share(page, name = "Share") {
  await page.evaluate(() => delete window.sent);
  await clickAgain(page, name);
  return (await page.waitForFunction(() => window.sent)).jsonValue();
}

/** Returns the route of the link that ends a message. */
export const routeIn = (message) => message.split("\n").pop().split("#/")[1];

/** Plays today's Words daily to a loss, and returns its secret. */
export async function loseDaily(page) {
  await open(page, "today");
  await open(page, "words/daily");
  await play(page, ...MISSES);
  return page.locator("#secret").getAttribute("data-secret");
}

/** Wins today's Words daily, whose secret is known, with so many guesses. */
export async function winDaily(page, secret, guesses) {
  await open(page, "today");
  await open(page, "words/daily");
  await play(page, ...MISSES.slice(0, guesses - 1), secret);
  await expect(page.locator("main")).toHaveAttribute("data-status", "won");
}

/** Opens some text in the field for links. */
export async function paste(page, text) {
  await open(page, "friends");
  await page.locator("textarea[name=links]").fill(text);
  await button(page, "Open").click();
}

/** Takes one device's link to another, and presses Add there. Returns what was offered. */
export async function transfer(from, to) {
  await open(from, "transfer");
  await open(to, routeIn(await from.locator("#transfer").getAttribute("data-link")));
  const offer = await to.locator("#offer").textContent();
  await button(to, "Add").click();
  await expect(to.locator("#transferred")).toBeVisible();
  return offer;
}
