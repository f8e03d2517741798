// The upgrade of a site that a browser has cached from an earlier release.

import fs from "node:fs";
import {
  backgroundTab,
  controlled,
  deleteCaches,
  deploy,
  deployOlder,
  expectBuild,
  expectListsAndCoach,
  expectOfflinePlay,
  expectState,
  expectVersions,
  test,
  updateTo,
  versionOf,
} from "./deploys.js";
import { button, expect, expectDraft, expectGuesses, open, openFree, reload } from "./support.js";

/** A real build of an earlier release, to use in place of the one that the test makes. */
const EARLIER = process.env.HUNCH_EARLIER_DIST;
const LAST_RELEASE = "b6a40a8";

/** Has the browser cache an older site, and returns its version. */
async function visitOlder(page, site, release) {
  if (EARLIER) site.folder = EARLIER;
  else deployOlder(site, release);
  await open(page, "settings");
  await controlled(page);
  return versionOf(site.folder);
}

test("a game outlasts the update, and the new version plays offline", async ({ page, site }) => {
  await visitOlder(page, site, LAST_RELEASE);
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("slate\ncr");
  await updateTo(page, site, 2);
  await expectGuesses(page, ["slate"]);
  await expectDraft(page, "cr");
  await expectState(page, "ready");
  await expectOfflinePlay(page, site);
  await expectBuild(page, 2);
});

test("one tab updates three times, and the other plays on", async ({ page, context, site }) => {
  const older = await visitOlder(page, site, LAST_RELEASE);
  // The first release's page does not name its version, and so keeps all that it might be running.
  const isNamed = fs.readFileSync(`${site.folder}/index.html`).includes('<meta name="version"');
  const other = await backgroundTab(context);
  await open(other, "settings");
  if (isNamed) await expectState(other, "ready");
  const second = await updateTo(page, site, 2);
  await expectState(page, "ready");
  await updateTo(page, site, 3);
  const fourth = await updateTo(page, site, 4);
  await expectVersions(page, isNamed ? [older, fourth] : [older, second, fourth]);
  await expectListsAndCoach(other);
  await button(other, "Update").click();
  await expectBuild(other, 4);
  await expectVersions(page, [fourth]);
});

for (const release of ["5d701ea", LAST_RELEASE]) {
  test(`a deleted copy of ${release} returns as the new version`, async ({ page, site }) => {
    await visitOlder(page, site, release);
    await deleteCaches(page);
    deploy(site, 2);
    await reload(page);
    await expectBuild(page, 2);
    await expectState(page, "ready", 30_000);
    await expect(button(page, "Update")).toHaveCount(0);
    await expectOfflinePlay(page, site);
  });
}
