// A new version that is deployed while the old one is cached.

import { createHash } from "node:crypto";
import fs from "node:fs";
import {
  button,
  DIST,
  expect,
  expectDraft,
  expectGuesses,
  open,
  openFree,
  reload,
  test,
} from "./support.js";

test.use({ serviceWorkers: "allow" });
test.afterEach(({ site }) => void (site.folder = DIST));

/** Writes a later build of the site: its page is marked, and each named file has a new name. */
function writeNextVersion(folder) {
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const renamed = (text) => text.replace(/-[0-9a-f]{10}\.(wasm|js|txt)/g, "-0123456789.$1");
  const script = (page) => /<script>(.*?)<\/script>/s.exec(page)[1];
  fs.cpSync(DIST, folder, { recursive: true });
  for (const file of fs.readdirSync(folder))
    fs.renameSync(`${folder}/${file}`, `${folder}/${renamed(file)}`);
  const old = fs.readFileSync(`${DIST}/index.html`, "utf8");
  const next = renamed(old)
    .replace("<body", "<body data-next")
    .replace(hash(script(old)), hash(renamed(script(old))));
  const worker = renamed(fs.readFileSync(`${DIST}/sw.js`, "utf8"));
  fs.writeFileSync(`${folder}/index.html`, next);
  fs.writeFileSync(
    `${folder}/sw.js`,
    worker.replace(hash(old), hash(next)).replace('version:"', "$&next"),
  );
  return folder;
}

/** Asks for a new version, and returns the state in which its installation ends. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test("a second tab is told of an update, and its own version keeps working", async ({
  page,
  context,
  site,
}) => {
  await openFree(page, "words", "secret=those");
  await page.evaluate(async () =>
    (await caches.open("another-site")).put("/other/", new Response("theirs")),
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await context.newPage();
  await open(other, "words");
  await other.keyboard.type("cra");
  site.folder = writeNextVersion(test.info().outputPath("next"));
  expect(await checkForUpdate(page)).toBe("installed");
  await button(page, "Update").click();
  await expect(page.locator("body")).toHaveAttribute("data-next");

  await expect(other.locator("body")).not.toHaveAttribute("data-next");
  await expectDraft(other, "cra");
  await other.keyboard.type("ne\n");
  await expectGuesses(page, ["crane"]);
  // The old worker is no longer on the server.
  await button(other, "Hint").click();
  await expect(other.locator("#remaining")).toBeVisible();
  await button(other, "Update").click();
  await expect(other.locator("body")).toHaveAttribute("data-next");
  await expectGuesses(other, ["crane"]);
  expect(await page.evaluate(async () => (await caches.match("/other/")).text())).toBe("theirs");
});

test("a download that breaks halfway leaves the old version whole", async ({
  page,
  context,
  site,
  problems,
}) => {
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("slate\n");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.folder = writeNextVersion(test.info().outputPath("next"));
  fs.truncateSync(`${site.folder}/app-0123456789.wasm`, 100_000);
  expect(await checkForUpdate(page)).toBe("redundant");
  await context.setOffline(true);
  await reload(page);
  await expect(page.locator("body")).not.toHaveAttribute("data-next");
  await expectGuesses(page, ["slate"]);
  await expect(button(page, "Update")).toHaveCount(0);
  expect(problems.splice(0).filter((problem) => !/integrity|digest/.test(problem))).toEqual([]);
});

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
