// Tries each game, a hint, the number input, an export, a transfer, training and a first clue in Chromium, Firefox and WebKit.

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

const DIST = process.env.HUNCH_DIST || "dist";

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
 * Returns the ways to read and work a page.
 * @param {Driver} driver
 */
const controls = (driver) => ({
  /** @type {(selector: string, key: string) => Promise<string>} */
  hook: (selector, key) =>
    until(selector, () => driver.evaluate(`document.querySelector("${selector}")?.dataset.${key}`)),
  /** @type {(name: string) => Promise<unknown>} */
  click: (name) =>
    driver.evaluate(
      `[...document.querySelectorAll("button")].find((b) => b.textContent === "${name}").click()`,
    ),
});

/**
 * Types numbers as people do. Each must be played as it was meant, or refused and replaced by the next.
 * @param {Driver} driver
 * @param {string} url
 */
async function tryNumbers(driver, url) {
  const token = Buffer.from("secret=62&max=1000000&turns=20;").toString("base64url");
  await driver.visit(`${url}?input#/numbers/puzzle/${token}`);
  await controls(driver).hook("main[data-game=numbers]", "status");
  for (const typed of "5 5 8 5,5 4.5 -3 1-2 250.000 260,000 1,000,000 62".split(" ")) {
    await driver.type(`${typed}\n`);
  }
  const rows = `[...document.querySelectorAll(".guess")].map((row) => row.dataset.guess).join(" ")`;
  assert.equal(await driver.evaluate(rows), "62 1000000 260000 250000 8 5");
  console.log("  the number input: read as meant");
}

/**
 * Exports a backup, and checks that the file which the browser is handed has every game.
 * @param {Driver} driver
 * @param {string} url
 */
async function tryExport(driver, url) {
  await driver.visit(`${url}?export#/settings`);
  await controls(driver).hook("#offline[data-state=ready]", "state");
  await driver.evaluate(`void (URL.createObjectURL = ((create) => (file) => {
    file.text().then((text) => (window.exported = text));
    return create(file);
  })(URL.createObjectURL))`);
  await controls(driver).click("Export");
  const { games } = JSON.parse(await until("the file", () => driver.evaluate("window.exported")));
  assert.equal(games.length, GAMES.length + 1);
  console.log(`  the offline copy is ready, and the export has ${games.length} games`);
}

/**
 * Takes the games to a site with storage of its own, through the field for links.
 * @param {Driver} driver
 * @param {string} url
 */
async function tryTransfer(driver, url) {
  const { hook, click } = controls(driver);
  await driver.visit(`${url}?transfer#/transfer`);
  const link = await hook("#transfer:has(#qr svg)", "link");
  const other = await serve(DIST);
  /** @type {(selector: string) => Promise<string>} */
  const textOf = (selector) =>
    until(selector, () => driver.evaluate(`document.querySelector("${selector}")?.textContent`));
  try {
    await driver.visit(`${other.url}#/friends`);
    await textOf("main .link-field");
    await driver.evaluate(`document.querySelector("textarea[name=links]").focus()`);
    await driver.type(link);
    await click("Open");
    assert.match(await textOf("#offer"), new RegExp(`add ${GAMES.length + 1} games`));
    await click("Add");
    assert.match(await textOf("#transferred"), /^Added/);
    console.log("  a transfer: opened and added");
  } finally {
    other.close();
  }
}

/**
 * Tries a guess in a review, and misses a puzzle of a run, which must stay missed after a reload.
 * @param {Driver} driver
 * @param {string} url
 */
async function tryTraining(driver, url) {
  const { hook, click } = controls(driver);
  const token = Buffer.from("secret=moist&guesses=crane.moist;").toString("base64url");
  await driver.visit(`${url}?explore#/words/review/${token}`);
  await hook("#review[data-done=true]", "done");
  await click("Explore");
  const best = await hook("[data-alternative]", "alternative");
  await driver.evaluate(`document.querySelector("[name=what-if]").focus()`);
  await driver.type(`${best}\n`);
  assert.equal(await hook("#what-if", "grade"), "best");
  await driver.visit(`${url}?run#/words/run`);
  await hook("#run:has(#drill summary)", "lives");
  await driver.type("xylyl\n");
  await hook("#drill [data-grade]", "grade");
  await driver.visit(`${url}?again#/words/run`);
  assert.equal(await hook("#run", "lives"), "2");
  console.log(`  training: ${best} was graded best, and a run kept its miss`);
}

/**
 * Plays a guess on a first visit, at a server that never sends the app.
 * @param {Driver} driver
 */
async function tryFirstClue(driver) {
  const slow = await serve(DIST);
  slow.intercept = (name) => name.startsWith("app-");
  try {
    const [[game, query, wrong, , clue]] = GAMES;
    await driver.visit(
      `${slow.url}#/${game}/challenge/${Buffer.from(query).toString("base64url")}`,
    );
    await controls(driver).hook(".shell [data-key]", "key");
    await driver.type(`${wrong}\n`);
    assert.equal(await controls(driver).hook(".shell [data-clue]", "clue"), clue);
    console.log("  the first clue: shown without the app");
  } finally {
    slow.close();
  }
}

/**
 * Plays every game to a win, with a hint on the way.
 * @param {Driver} driver
 * @param {string} url
 */
async function playAll(driver, url) {
  const { hook, click } = controls(driver);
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

/**
 * Starts a browser, and makes every trial in it.
 * @param {() => Promise<Driver>} start
 * @param {string} url
 */
async function tryBrowser(start, url) {
  const driver = await start();
  try {
    for (const trial of [playAll, tryNumbers, tryExport, tryTransfer, tryTraining, tryFirstClue])
      await trial(driver, url);
  } finally {
    await driver.close();
  }
}

const site = await serve(DIST, { base: "/hunch/" });
const browsers = {
  Chromium: () => puppet("chrome", process.env.CHROMIUM),
  Firefox: () => puppet("firefox", process.env.FIREFOX),
  WebKit: webkit,
};
for (const [name, start] of Object.entries(browsers)) {
  console.log(name);
  // A fault in one browser should not hide those of the next.
  await tryBrowser(start, site.url).catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
}
site.close();
