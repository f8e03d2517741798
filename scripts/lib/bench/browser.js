// Chromium as a phone that can reach only this machine.

import { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").BrowserContext} Profile */
/** @typedef {import("@playwright/test").Page} Page */

/** Matches once a game is live. */
export const LIVE = "main[data-game][data-status]";

/** Starts a browser in which every host but the loopback address fails at once. */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM || undefined,
    args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

/**
 * Opens a phone-sized profile with nothing cached or stored.
 * @param {Browser} browser
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
export function newProfile(browser, options) {
  return browser.newContext({ viewport: { width: 390, height: 844 }, locale: "en-US", ...options });
}

/**
 * Opens a tab, and waits for the browser to finish the work of opening it, which would be timed too.
 * @param {Profile} profile
 */
export async function quietTab(profile) {
  const page = await profile.newPage();
  await page.waitForTimeout(1000);
  return page;
}

/**
 * Holds a page to a 4× slower CPU, and to 1.6 Mbit/s with 150 ms of latency if asked.
 * @param {Page} page
 * @param {{ network: boolean }} options
 */
export async function throttle(page, { network }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (!network) return;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

/**
 * Waits until the service worker has stored the offline copy and controls the page.
 * @param {Page} page
 */
export async function offlineCopyStored(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/**
 * Makes each page of a profile mark `start` before its first script, and `live` when its game is.
 * @param {Profile} profile
 */
export function markStartAndLive(profile) {
  return profile.addInitScript((selector) => {
    performance.mark("start");
    const changes = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      performance.mark("live");
      changes.disconnect();
    });
    changes.observe(document, { subtree: true, childList: true, attributes: true });
  }, LIVE);
}
