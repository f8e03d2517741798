// A new version that is deployed while the old one is cached.

import { createHash } from "node:crypto";
import fs from "node:fs";
import {
  button,
  DIST,
  expect,
  expectDraft,
  expectGuesses,
  openFree,
  reload,
  test,
} from "./support.js";

test.use({ serviceWorkers: "allow" });
test.afterEach(({ site }) => void (site.folder = DIST));

/** Writes a copy of the site whose page is marked, with a service worker that expects it. */
function writeNextVersion(folder) {
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  fs.cpSync(DIST, folder, { recursive: true });
  const old = fs.readFileSync(`${DIST}/index.html`, "utf8");
  const next = old.replace("<body", "<body data-next");
  const worker = fs.readFileSync(`${DIST}/sw.js`, "utf8");
  fs.writeFileSync(`${folder}/index.html`, next);
  fs.writeFileSync(
    `${folder}/sw.js`,
    worker.replace(hash(old), hash(next)).replace('version:"', "$&next"),
  );
  return folder;
}

test("the old version runs until the player updates, and the game survives", async ({
  page,
  site,
}) => {
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("slate\ncr");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.folder = writeNextVersion(test.info().outputPath("next"));
  await reload(page);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(button(page, "Update")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-next");
  await button(page, "Update").click();
  await expect(page.locator("body")).toHaveAttribute("data-next");
  await expectGuesses(page, ["slate"]);
  await expectDraft(page, "cr");
});
