// Sharing a result, and challenging a friend.

import {
  button,
  challenge,
  expect,
  expectStatus,
  open,
  openFree,
  openSheet,
  outOfReach,
  play,
  sharedRoute,
  test,
} from "./support.js";

/** Gives the page a share sheet and a clipboard that each work, fail with an error, or are missing. */
const equip = (page, outcomes) =>
  page.evaluate(({ share, copy }) => {
    window.sent = [];
    const method = (name, outcome) => async (content) => {
      if (outcome !== "works") throw new DOMException("Refused", outcome);
      window.sent.push([name, content.text ?? content]);
    };
    Object.defineProperties(navigator, {
      share: { configurable: true, value: share && method("share", share) },
      clipboard: { configurable: true, value: copy && { writeText: method("copy", copy) } },
    });
  }, outcomes);

const result = (url) =>
  new RegExp(
    `^Hunch Words · 5 letters · 2/6 · Skill 87\n🔶➖➖🔶🔵 4 left\n🔵🔵🔵🔵🔵\n${url}#/words/puzzle/[\\w-]+$`,
  );

test.beforeEach(async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await play(page, "slate", "those");
  await expect(page.locator("#result [data-score]")).toHaveCount(2);
});

test("uses the share sheet, or failing that the clipboard", async ({ page, baseURL }) => {
  for (const [share, way] of [
    ["works", "share"],
    [undefined, "copy"],
    ["NotAllowedError", "copy"],
  ]) {
    await equip(page, { share, copy: "works" });
    await button(page, "Share").click();
    await expect
      .poll(() => page.evaluate(() => window.sent))
      .toEqual([[way, expect.stringMatching(result(baseURL))]]);
  }
  await expect(page.getByText("Copied.")).toBeVisible();
});

for (const copy of ["NotAllowedError", undefined]) {
  test(`selects the text if the clipboard ${copy ? "refuses" : "is missing"}`, async ({
    page,
    baseURL,
  }) => {
    await equip(page, { copy });
    await button(page, "Share").click();
    const text = page.getByLabel("Text to share");
    await expect(text).toHaveValue(result(baseURL));
    await expect(text).toBeFocused();
    await expect(text).toHaveJSProperty("selectionStart", 0);
    await expect(text).toHaveJSProperty("selectionEnd", (await text.inputValue()).length);
  });
}

/** Returns the query inside the link on offer. */
async function offered(page) {
  const token = (await page.getByLabel("Challenge link").inputValue()).split("/puzzle/")[1];
  return Buffer.from(token, "base64url").toString();
}

test("a challenge shows the sender's guesses once the friend has finished", async ({ page }) => {
  const route = await sharedRoute(page);
  await page.evaluate(() => localStorage.clear());
  await open(page, route);
  await play(page, "crony", "build");
  await expectStatus(page, "playing");
  expect(await page.locator("body").innerHTML()).not.toMatch(/\bslate/i);
  await play(page, "those");
  await expect(page.locator(".rivals h2")).toHaveText(["You · 3/6", "Your friend · 2/6"]);
  await expect(page.locator(".rivals > p")).toHaveText("Your friend wins by 1 guess.");
  await expect(page.locator(".rivals").getByRole("img", { name: /^SLATE/ })).toBeVisible();
});

test("a challenge can hold a secret of the player's choice", async ({ page }) => {
  for (const [game, keys] of [
    ["words", "wedge"],
    ["pegs", "6543"],
    ["numbers", "77"],
  ]) {
    await open(page, game);
    await openSheet(page);
    await button(page, "Set one for a friend").click();
    await play(page, keys);
    await open(page, (await page.getByLabel("Challenge link").inputValue()).split("#/")[1]);
    await expectStatus(page, "started");
    await play(page, keys);
    await expectStatus(page, "won");
  }
});

test("the link goes when its secret is changed", async ({ page }) => {
  await openSheet(page);
  await button(page, "Set one for a friend").click();
  await play(page, "wedge");
  const address = page.getByLabel("Challenge link");
  await expect(address).toBeVisible();
  for (let letter = 0; letter < 5; letter++) await page.keyboard.press("Backspace");
  await expect(address).toHaveCount(0);
  await play(page, "hedge");
  expect(await offered(page)).toMatch(/^secret=hedge&id=\w+&by=\w+;$/);
});

test("an early win stays in view above the friend's game", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, challenge("words", "secret=wedge&guesses=crane.moist.wedge"));
  await play(page, "wedge");
  await expect(page.locator(".rivals")).toBeVisible();
  expect(await outOfReach(page, ".guess .letter")).toEqual([]);
});
