// A new version that is deployed while the old one is cached.

import fs from "node:fs";
import {
  backgroundTab,
  checkForUpdate,
  comeBack,
  controlled,
  deleteCaches,
  deploy,
  expectBuild,
  expectListsAndCoach,
  expectOfflinePlay,
  expectState,
  expectVersions,
  test,
  updateTo,
  versionOf,
} from "./deploys.js";
import {
  button,
  DIST,
  expect,
  expectDraft,
  expectGuesses,
  open,
  openFree,
  reload,
} from "./support.js";

test("a second tab is told of an update, and its own version keeps working", async ({
  page,
  context,
  site,
}) => {
  await openFree(page, "words", "secret=those");
  await page.evaluate(async () =>
    (await caches.open("another-site")).put("/other/", new Response("theirs")),
  );
  await controlled(page);
  const other = await backgroundTab(context);
  await open(other, "words");
  await other.keyboard.type("cra");
  deploy(site, 2);
  expect(await checkForUpdate(page)).toBe("installed");
  await button(page, "Update").click();
  await expect(page.locator("body")).toHaveAttribute("data-build");

  await expect(other.locator("body")).not.toHaveAttribute("data-build");
  await expectDraft(other, "cra");
  await other.keyboard.type("ne\n");
  await expectGuesses(page, ["crane"]);
  // The old worker is no longer on the server.
  await button(other, "Hint").click();
  await expect(other.locator("#remaining")).toBeVisible();
  await button(other, "Update").click();
  await expect(other.locator("body")).toHaveAttribute("data-build");
  await expectGuesses(other, ["crane"]);
  expect(await page.evaluate(async () => (await caches.match("/other/")).text())).toBe("theirs");
});

test("a download that breaks halfway leaves the old version whole", async ({
  page,
  context,
  site,
}) => {
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("slate\n");
  await controlled(page);
  deploy(site, 2);
  fs.truncateSync(`${site.folder}/app-2222222222.wasm`, 100_000);
  expect(await checkForUpdate(page)).toBe("redundant");
  await context.setOffline(true);
  await reload(page);
  await expect(page.locator("body")).not.toHaveAttribute("data-build");
  await expectGuesses(page, ["slate"]);
  await expect(button(page, "Update")).toHaveCount(0);
});

test("the old version runs until the player updates, and the game survives", async ({
  page,
  site,
}) => {
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("slate\ncr");
  await controlled(page);
  deploy(site, 2);
  await reload(page);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(button(page, "Update")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-build");
  await button(page, "Update").click();
  await expect(page.locator("body")).toHaveAttribute("data-build");
  await expectGuesses(page, ["slate"]);
  await expectDraft(page, "cr");
});

test("a version is kept for as long as a tab runs it, and no longer", async ({
  page,
  context,
  site,
}) => {
  await open(page, "settings");
  await controlled(page);
  const other = await backgroundTab(context);
  await open(other, "settings");
  await expectState(other, "ready");
  deploy(site, 2);
  expect(await checkForUpdate(page)).toBe("installed");
  const third = await updateTo(page, site, 3);
  await expectVersions(page, [versionOf(DIST), third]);
  const fourth = await updateTo(page, site, 4);
  await expectVersions(page, [versionOf(DIST), fourth]);
  await expectListsAndCoach(other);
  await other.close();
  await comeBack(page);
  await expectVersions(page, [fourth]);
});

test("updates that are passed over do not pile up", async ({ page, site }) => {
  await open(page, "settings");
  await controlled(page);
  for (const digit of [2, 3, 4]) {
    const version = deploy(site, digit);
    expect(await checkForUpdate(page)).toBe("installed");
    await expectVersions(page, [versionOf(DIST), version]);
  }
});

test("a tab that never names its version keeps it, and holds no later ones", async ({
  page,
  context,
  site,
}) => {
  await open(page, "settings");
  await controlled(page);
  const silent = await context.newPage();
  // A page of the first release sends nothing but "activate".
  await silent.addInitScript(() => (ServiceWorker.prototype.postMessage = () => {}));
  await open(silent, "settings");
  await comeBack(page);
  const notedTabs = async () =>
    (await (await caches.open(`hunch-tabs:${location.pathname}`)).keys()).length;
  await expect.poll(() => page.evaluate(notedTabs)).toBe(2);
  const second = await updateTo(page, site, 2);
  await expectVersions(page, [versionOf(DIST), second]);
  await updateTo(page, site, 3);
  const fourth = await updateTo(page, site, 4);
  await expectVersions(page, [versionOf(DIST), fourth]);
  await expectListsAndCoach(silent);
});

test("an update that fails is tried again", async ({ page, site }) => {
  await open(page, "settings");
  await controlled(page);
  deploy(site, 2);
  site.intercept = (name, response) =>
    name.startsWith("words-9") && !!response.writeHead(503).end();
  const failure = page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    await new Promise((resolve) =>
      registration.installing.addEventListener("statechange", resolve),
    );
  });
  await comeBack(page);
  await failure;
  site.intercept = () => false;
  await expect(button(page, "Update")).toBeVisible();
  expect(await page.evaluate(() => window.offlineStates)).not.toContain("failed");
});

test.describe("when the copy is damaged and the server has moved on", () => {
  test.beforeEach(async ({ page }) => {
    await open(page, "settings");
    await controlled(page);
  });

  test("a visit starts the new version, even if the old page is still cached", async ({
    page,
    site,
  }) => {
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).find((name) => /^hunch:/.test(name)));
      await cache.delete((await cache.keys()).find(({ url }) => /app-\w+\.wasm/.test(url)));
    });
    const second = deploy(site, 2);
    await page.reload();
    await expectBuild(page, 2);
    await expectState(page, "ready");
    await expectVersions(page, [second]);
    await expect(button(page, "Update")).toHaveCount(0);
    await expectOfflinePlay(page, site);
  });

  test("an open tab gets the new copy, and is offered it", async ({ page, site }) => {
    await deleteCaches(page);
    deploy(site, 2);
    await comeBack(page);
    await expect(button(page, "Update")).toBeVisible();
    await expectState(page, "ready");
    await expectOfflinePlay(page, site);
    await expectBuild(page, 2);
  });

  test("a version that was already waiting is downloaded again", async ({ page, site }) => {
    deploy(site, 2);
    await comeBack(page);
    await expect(button(page, "Update")).toBeVisible();
    await deleteCaches(page);
    await comeBack(page);
    await expectState(page, "ready");
    await expectOfflinePlay(page, site);
    await expectBuild(page, 2);
  });
});
