// Presses real keys in Chromium under Orca, and fails if something that a player needs is not said.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { serve } from "../server.js";
import { startOrca } from "./orca.js";
import { PLAYS } from "./plays.js";

/** How many times a step waits for Orca to say more, as the coach may still be thinking. */
const WAITS = 6;

/** @type {(...args: string[]) => string} Keys that come from the display reach Orca first. */
const xdotool = (...args) => execFileSync("xdotool", args, { encoding: "utf8" });

const [site, orca] = [await serve(process.env.HUNCH_DIST || "dist"), await startOrca()];
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM || undefined,
  headless: false,
  args: ["--force-renderer-accessibility", "--disable-gpu", "--window-size=1200,950"],
  env: orca.env,
});

/**
 * Listens until some phrases have been said, prints all that was, and returns those that were not.
 * @param {string} label
 * @param {string[]} phrases
 */
async function listen(label, phrases) {
  /** @type {string[]} */
  const said = [];
  const unsaid = () => phrases.filter((phrase) => !said.join(" ").includes(phrase));
  for (let wait = 0; wait === 0 || (wait < WAITS && unsaid().length > 0); wait++) {
    said.push(...(await orca.hear()));
  }
  console.log(`  ${label}: ${said.join(" | ")}`);
  for (const phrase of unsaid()) console.log(`  NOT SAID: ${phrase}`);
  return unsaid();
}

/**
 * Makes one play as a new player, and returns the phrases that were not said.
 * @param {import("./plays.js").Play} play
 */
async function perform({ route, steps }) {
  const page = await browser.newPage({ viewport: null, serviceWorkers: "block" });
  await page.goto(`${site.url}#/${route}`);
  await page.locator("main[data-status], main.page").waitFor();
  const windows = xdotool("search", "--sync", "--onlyvisible", "--name", "Hunch");
  xdotool("windowfocus", "--sync", windows.trim().split("\n")[0]);
  await listen("(opened)", []);
  const unsaid = [];
  for (const [keys, ...phrases] of steps) {
    xdotool("key", "--delay", "250", ...keys.split(" "));
    unsaid.push(...(await listen(keys, phrases)));
  }
  // Orca stays in its browse mode until a key that is not one of its own, such as opens a link.
  xdotool("key", "Escape");
  await orca.hear();
  await page.close();
  return unsaid;
}

try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PLAYS);
  const failed = [];
  for (const name of names) {
    console.log(name);
    if ((await perform(PLAYS[name])).length > 0) failed.push(name);
  }
  console.log(failed.length > 0 ? `Not all was said in: ${failed.join(", ")}.` : "All was said.");
  process.exitCode = failed.length > 0 ? 1 : 0;
} finally {
  await browser.close();
  site.close();
  orca.stop();
}
