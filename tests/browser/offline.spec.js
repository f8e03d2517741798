// The installable app, and how its offline copy is made and mended.

import { pngSize } from "../shared/png.js";
import {
  comeBack,
  controlled,
  deleteCaches,
  expectOfflinePlay,
  expectState,
  test,
} from "./deploys.js";
import { challenge, expect, expectStatus, open, play, reload } from "./support.js";

test("one visit is enough to play offline", async ({ page, context }) => {
  await open(page, "settings");
  await controlled(page);
  await context.setOffline(true);
  await reload(page);
  for (const [game, secret, keys] of [
    ["words", "those", "those"],
    ["pegs", "0123", "1234"],
    ["numbers", "62", "62"],
  ]) {
    await open(page, challenge(game, `secret=${secret}`));
    await play(page, keys);
    await expectStatus(page, "won");
  }
});

test("the manifest and its icons work under a sub-path", async ({ page, request, baseURL }) => {
  await open(page, "words");
  const address = await page.locator("link[rel=manifest]").evaluate((element) => element.href);
  const manifest = await (await request.get(address)).json();
  expect(new URL(manifest.start_url, address).href).toBe(`${baseURL}#/today`);
  const browser = await page.context().newCDPSession(page);
  // An app that the first release installed is known by the site's address.
  expect((await browser.send("Page.getAppManifest")).manifest.id).toBe(baseURL);
  expect(new URL(manifest.scope, address).href).toBe(baseURL);
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(
    expect.arrayContaining(["192x192", "512x512"]),
  );
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(new URL(src, address).href)).body();
    expect(pngSize(png)).toBe(sizes);
  }
});

/** Makes the server fail on one file of the copy. */
function breakFile(site, fail = (response) => response.writeHead(503).end()) {
  site.intercept = (name, response) => name.startsWith("words-9") && (fail(response), true);
}

/** Stops the page's timers once it has failed, so that only an event can start another try. */
async function failAndStopTimers(page, site) {
  await page.clock.install();
  breakFile(site);
  await open(page, "settings");
  await expectState(page, "failed");
  await page.clock.pauseAt(Date.now() + 60_000);
  await expectState(page, "failed");
}

test("an install that fails says so, and tries again by itself", async ({ page, site }) => {
  breakFile(site);
  await open(page, "settings");
  await expectState(page, "failed");
  expect(await page.evaluate(() => [...new Set(window.offlineStates)])).toEqual([
    "preparing",
    "failed",
  ]);
  site.intercept = () => false;
  await expectState(page, "ready");
  await expectOfflinePlay(page, site);
});

test("the wait between tries grows", async ({ page, site }) => {
  const tries = [];
  site.intercept = (name, response) => {
    if (name === "manifest.webmanifest") response.writeHead(503).end();
    if (name === "icons/icon-512.png") tries.push(Date.now());
    return response.writableEnded;
  };
  // The settings screen would make a try of its own, just before the first.
  await open(page, "words");
  await expect.poll(() => tries.length, { timeout: 30_000 }).toBeGreaterThanOrEqual(3);
  expect(tries[1] - tries[0]).toBeGreaterThan(1500);
  expect(tries[2] - tries[1]).toBeGreaterThan(3500);
});

for (const [when, happen] of [
  ["the network returns", (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
  ["the tab comes back into view", comeBack],
]) {
  test(`an install that failed is tried again as soon as ${when}`, async ({ page, site }) => {
    await failAndStopTimers(page, site);
    site.intercept = () => false;
    await happen(page);
    await expectState(page, "ready");
  });
}

test("a download that hangs is given up, and tried again", async ({ page, site }) => {
  breakFile(site, (response) => response.writeHead(200).write("a"));
  await open(page, "settings");
  await expectState(page, "preparing");
  await expectState(page, "failed", 40_000);
  site.intercept = () => false;
  await expectState(page, "ready");
});

for (const [damage, cause] of Object.entries({
  "deletes every cache": deleteCaches,
  "deletes one word list": (page) =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).find((name) => /^hunch:/.test(name)));
      await cache.delete((await cache.keys()).find(({ url }) => url.includes("words-7")));
    }),
  "unregisters the worker": (page) =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).unregister()),
})) {
  for (const [when, happen] of Object.entries({
    "the next visit": reload,
    "a return to the tab": comeBack,
  })) {
    test(`after a sibling site ${damage}, ${when} rebuilds the copy`, async ({ page, site }) => {
      await open(page, "settings");
      await expectState(page, "ready");
      await cause(page);
      await happen(page);
      await expectState(page, "ready");
      await expectOfflinePlay(page, site);
    });
  }
}

test("a copy that cannot be mended is not called ready", async ({ page, site }) => {
  await open(page, "settings");
  await expectState(page, "ready");
  breakFile(site);
  await deleteCaches(page);
  await comeBack(page);
  await expectState(page, "failed");
});

test.describe("without service workers", () => {
  for (const [why, block] of Object.entries({
    "registering does nothing": () => (navigator.serviceWorker.register = async () => {}),
    "registering is refused": () =>
      (navigator.serviceWorker.register = () =>
        Promise.reject(new DOMException("Denied", "NotSupportedError"))),
    "the browser has none": () => delete Navigator.prototype.serviceWorker,
  })) {
    test(`the page is told so if ${why}`, async ({ page }) => {
      await page.addInitScript(block);
      await open(page, "settings");
      await expectState(page, "unsupported");
    });
  }
});
