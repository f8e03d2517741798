// A network that drops or hangs, and a coach that falls silent.

import {
  APP,
  button,
  challenge,
  expect,
  expectDraft,
  expectGuesses,
  expectStatus,
  holdBackApp,
  link,
  open,
  openFree,
  openSheet,
  play,
  shareText,
  startWith,
  stat,
  stored,
  test,
} from "./support.js";

/** Lets the page's timers run on until any wait has run out. */
const waitOut = (page) => page.clock.runFor(13_000);

/** Leaves the first request for a file unanswered. */
const hangOnce = (context, file) => context.route(file, () => {}, { times: 1 });

test.beforeEach(({ page }) => page.clock.install());

test("all but the coach works if the network drops once the board is live", async ({
  page,
  context,
  problems,
}) => {
  await open(page, "words");
  await context.setOffline(true);
  await play(page, "fuzzy");
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("not answering");
  await startWith(page, "Hard");
  await open(page, "stats/words");
  await expect(stat(page, "played")).toHaveText("1");
  expect(problems.splice(0).filter((text) => !text.includes("ERR_INTERNET"))).toEqual([]);
});

for (const [fault, cause] of [
  ["download hangs", ({ context }) => hangOnce(context, /worker-\w+\.wasm/)],
  [
    "worker dies",
    ({ context }) =>
      context.route(
        /worker-\w+\.js/,
        (route) => route.fulfill({ contentType: "text/javascript", body: "close()" }),
        { times: 1 },
      ),
  ],
]) {
  test(`a hint offers Retry if its ${fault}`, async ({ page, context }) => {
    await cause({ context });
    await openFree(page, "words", "secret=those");
    await button(page, "Hint").click();
    await waitOut(page);
    await expect(page.getByRole("alert")).toContainText("not answering");
    await button(page, "Retry").click();
    await expect(page.locator("#remaining")).toBeVisible();
  });
}

test("a hint that never came does not mark the game", async ({ page, context }) => {
  await hangOnce(context, /worker-\w+\.wasm/);
  await openFree(page, "words", "secret=those");
  await button(page, "Hint").click();
  await play(page, "those");
  expect(await shareText(page)).toMatch(/ 1\/6\n/);
});

test("a list that hangs can be cancelled or tried again, and the game is untouched", async ({
  page,
  context,
}) => {
  await context.route(/words-7-/, () => {}, { times: 2 });
  await openFree(page, "words", "secret=those");
  await page.keyboard.type("slate\ncr");
  const before = await stored(page);
  await startWith(page, 7);
  await page.keyboard.type("kit");
  await button(page, "Cancel").click();
  await expectGuesses(page, ["slate"]);
  await expectDraft(page, "cr");
  expect(await stored(page)).toEqual(before);

  await open(page, challenge("words", "secret=kitchen"));
  await waitOut(page);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Retry").click();
  await play(page, "kitchen");
  await expectStatus(page, "won");
});

test("a riddle that cannot be set can be cancelled", async ({ page, context }) => {
  await context.route(/worker-\w+\.wasm/, () => {});
  await openFree(page, "pegs", "secret=0123&guesses=0000");
  await openSheet(page);
  await page.getByRole("radio", { name: /^Riddle/ }).check();
  await button(page, "Start").click();
  await waitOut(page);
  await expect(page.getByRole("alert")).toContainText("Riddles need the coach");
  await button(page, "Cancel").click();
  await expectGuesses(page, ["0000"]);
});

test("a screen that needs the app says that it is loading, and then offers Retry", async ({
  page,
}) => {
  await holdBackApp(page);
  await page.goto("./#/settings");
  await expect(page.getByRole("status")).toHaveText("Loading Hunch…");
  await waitOut(page);
  await expect(page.getByRole("alert")).toContainText("taking a long time");
  await page.route(APP, (route) => route.continue());
  await button(page, "Retry").click();
  await expect(button(page, "Export")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the credits open in the app, with a retry and a way back", async ({ page, context }) => {
  await hangOnce(context, /credits-/);
  await openFree(page, "pegs", "secret=0123&guesses=0000");
  await link(page, "Credits").click();
  await waitOut(page);
  await button(page, "Retry").click();
  await expect(page.locator(".credits")).toContainText("SCOWL");
  await link(page, "Back to your game").click();
  await expectGuesses(page, ["0000"]);
});
