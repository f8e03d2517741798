// What the tests of the offline copy share: later versions, a faulty server, and the copy's state.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { test as base, button, challenge, DIST, expect, open, reload } from "./support.js";

/** A test with service workers, whose pages list in `offlineStates` what they are told. */
export const test = base.extend({
  serviceWorkers: "allow",
  context: async ({ context, site }, use) => {
    await context.addInitScript(() => {
      window.offlineStates = [];
      addEventListener("hunch-offline", ({ detail }) => window.offlineStates.push(detail));
    });
    await use(context);
    Object.assign(site, { folder: DIST, intercept: () => false });
  },
});

/** Returns the version of the site in a folder. */
export const versionOf = (folder) =>
  /version:"(\w+)"/.exec(fs.readFileSync(`${folder}/sw.js`, "utf8"))[1];

/**
 * Serves another build, and returns its version: one digit, ten times. Its page's body has that
 * digit as `data-build`, and each file that is named by its bytes has a new name.
 */
export function deploy(site, digit) {
  const [version, folder] = [String(digit).repeat(10), test.info().outputPath(`build-${digit}`)];
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const script = (page) => /<script>(.*?)<\/script>/s.exec(page)[1];
  const renamed = (text) =>
    text
      .replace(/-[0-9a-f]{10}\.(wasm|json|js|txt|woff2)/g, `-${version}.$1`)
      .replace(versionOf(DIST), version);
  fs.cpSync(DIST, folder, { recursive: true });
  for (const file of fs.readdirSync(folder))
    fs.renameSync(`${folder}/${file}`, `${folder}/${renamed(file)}`);
  const old = fs.readFileSync(`${DIST}/index.html`, "utf8");
  const next = renamed(old)
    .replace("<body", `<body data-build="${digit}"`)
    .replace(hash(script(old)), hash(renamed(script(old))));
  const worker = renamed(fs.readFileSync(`${DIST}/sw.js`, "utf8"));
  fs.writeFileSync(`${folder}/index.html`, next);
  fs.writeFileSync(`${folder}/sw.js`, worker.replace(hash(old), hash(next)));
  fs.writeFileSync(`${folder}/version.txt`, version);
  site.folder = folder;
  return version;
}

/** Serves an older build, whose service worker is the one that a release shipped. Returns its version. */
export function deployOlder(site, release) {
  const version = deploy(site, 1);
  const [files] = /\{version:.*?languages:\[.*?\]\}/.exec(fs.readFileSync(`${site.folder}/sw.js`));
  const worker = fs.readFileSync(`tests/data/service-workers/${release}.js`);
  fs.writeFileSync(`${site.folder}/sw.js`, `const RELEASE = ${files};${worker}`);
  return version;
}

/** Opens a tab that says that it is hidden, which no tab of a headless browser would. */
export async function backgroundTab(context) {
  const tab = await context.newPage();
  await tab.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  return tab;
}

/** Asks for a new version, and returns the state in which its installation ends. */
export const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    // That may have joined a check of the page's own, which began before the deploy.
    if (!registration.installing) await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

/** Deploys a later build, and updates one tab to it. Returns its version. */
export async function updateTo(page, site, digit) {
  const version = deploy(site, digit);
  expect(await checkForUpdate(page)).toBe("installed");
  await button(page, "Update").click();
  await expectBuild(page, digit);
  await page.locator("main[data-status], main.page").waitFor();
  return version;
}

/** Takes the server and the network away. */
export async function cutNetwork(page, site) {
  // The browser's offline switch does not always reach a service worker's own requests.
  site.intercept = (_, response) => !!response.destroy();
  await page.context().setOffline(true);
}

/** Waits for the page to be that of a later build. */
export const expectBuild = (page, digit) =>
  expect(page.locator("body")).toHaveAttribute("data-build", String(digit));

/** Waits until a worker controls the page. */
export const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Tells the page that its tab has come back into view. */
export const comeBack = (page) =>
  page.evaluate(() => {
    window.offlineStates.length = 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });

/** Waits for the last thing that the page was told of its offline copy. */
export const expectState = (page, state, timeout) =>
  expect.poll(() => page.evaluate(() => window.offlineStates.at(-1)), { timeout }).toBe(state);

/** Waits for these versions, and no others, to have caches. */
export function expectVersions(page, versions) {
  const read = async () =>
    (await caches.keys()).flatMap((name) => /^hunch:.*:(\w+)$/.exec(name)?.[1] ?? []).sort();
  return expect.poll(() => page.evaluate(read)).toEqual(versions.toSorted());
}

/** Deletes every cache on the origin, as a sibling site may. */
export const deleteCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

/** Checks that the page can load a word list and the coach, which it has not used so far. */
export async function expectListsAndCoach(page) {
  await open(page, challenge("words", "secret=journey"));
  await expect(page.locator(".guess.active .letter")).toHaveCount(7);
  await page.keyboard.type("kitchen\n");
  await button(page, "Hint").click();
  await expect(page.locator("#remaining")).toHaveAttribute("data-count", /^\d+$/);
}

/** Takes the server away, and checks that the site loads and plays. */
export async function expectOfflinePlay(page, site) {
  await cutNetwork(page, site);
  await reload(page);
  await expectListsAndCoach(page);
}
