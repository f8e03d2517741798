// Plays each game and asks for a hint in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serve } from "./server.js";

/**
 * The little that the games need of a browser.
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} visit
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {(keys: string) => Promise<unknown>} type
 * @property {() => Promise<unknown>} close
 */

/** Each game's puzzle, a wrong guess as typed and as played, its clue, and the right guess. */
const GAMES = [
  ["words", "secret=those", "geese", "geese", "00022", "those"],
  ["pegs", "secret=0012", "2311", "1200", "0,4", "1123"],
  ["numbers", "secret=62", "50", "50", "low", "62"],
];

/**
 * Starts Chromium or Firefox.
 * @param {"chrome" | "firefox"} browser
 * @param {string | undefined} executablePath
 * @returns {Promise<Driver>}
 */
async function puppet(browser, executablePath) {
  const args = browser === "chrome" && process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const instance = await puppeteer.launch({ browser, executablePath, args });
  const page = await instance.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    type: (keys) => page.keyboard.type(keys),
    close: () => instance.close(),
  };
}

/**
 * Starts WebKit, through its WebDriver server.
 * @returns {Promise<Driver>}
 */
async function webkit() {
  const probe = await serve(".");
  const { port } = new URL(probe.url);
  probe.close();
  const server = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  /** @type {(path: string, body?: object) => Promise<any>} */
  const call = async (path, body) => {
    const request = { method: body ? "POST" : "DELETE", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const stop = () => process.kill(-(server.pid ?? NaN));
  const opening = until("WebKitWebDriver", () => call("", { capabilities: {} }).catch(() => null));
  const session = `/${(await opening.catch((error) => (stop(), Promise.reject(error)))).sessionId}`;
  /** @type {(key: string) => object[]} */
  const press = (key) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: key === "\n" ? "\uE007" : key }));
  return {
    visit: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    type: (keys) =>
      call(`${session}/actions`, {
        actions: [{ type: "key", id: "keys", actions: [...keys].flatMap(press) }],
      }),
    close: () => call(session).finally(stop),
  };
}

/**
 * Returns what `look` finds, once it finds anything.
 * @param {string} what
 * @param {() => Promise<any>} look
 */
async function until(what, look) {
  for (let attempt = 0; attempt < 300; attempt++, await pause(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/**
 * Plays every game to a win, with a hint on the way.
 * @param {Driver} driver
 * @param {string} url
 */
async function playAll(driver, url) {
  /** @type {(selector: string, key: string) => Promise<string>} */
  const hook = (selector, key) =>
    until(selector, () => driver.evaluate(`document.querySelector("${selector}")?.dataset.${key}`));
  /** @type {(name: string) => Promise<unknown>} */
  const click = (name) =>
    driver.evaluate(
      `[...document.querySelectorAll("button")].find((b) => b.textContent === "${name}").click()`,
    );
  for (const [game, query, wrong, played, clue, right] of GAMES) {
    const route = `#/${game}/challenge/${Buffer.from(query).toString("base64url")}`;
    // The first guess is typed across two visits, and must go on from where it was left.
    for (const [visit, keys] of [wrong[0], `${wrong.slice(1)}\n`].entries()) {
      await driver.visit(`${url}?${game}${visit}${route}`);
      await hook(`main[data-game=${game}]`, "status");
      await driver.type(keys);
    }
    assert.equal(await hook(".guess[data-clue]", "guess"), played);
    assert.equal(await hook(".guess[data-clue]", "clue"), clue);
    await click("Hint");
    const left = await hook("#remaining", "count");
    await click("Best guess");
    const best = await hook("#hint", "guess");
    await driver.type(`${right}\n`);
    assert.equal(await hook("main[data-status=won] #secret", "secret"), query.split("=")[1]);
    console.log(`  ${game}: won; the hint was ${best}, with ${left} left`);
  }
}

const site = await serve(process.env.HUNCH_DIST || "dist", { base: "/hunch/" });
const browsers = {
  Chromium: () => puppet("chrome", process.env.CHROMIUM),
  Firefox: () => puppet("firefox", process.env.FIREFOX),
  WebKit: webkit,
};
for (const [name, start] of Object.entries(browsers)) {
  console.log(name);
  const driver = await start();
  await playAll(driver, site.url).finally(driver.close);
}
site.close();
