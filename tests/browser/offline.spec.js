// The installable app.

import { challenge, expect, expectStatus, open, play, reload, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

test("one visit is enough to play offline", async ({ page, context }) => {
  await open(page, "settings");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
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
  expect(new URL(manifest.start_url, address).href).toBe(baseURL);
  expect(new URL(manifest.scope, address).href).toBe(baseURL);
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(
    expect.arrayContaining(["192x192", "512x512"]),
  );
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(new URL(src, address).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
