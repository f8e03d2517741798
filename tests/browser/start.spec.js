// From the first response to a live game, and what shows when that fails.

import path from "node:path";
import { pathToFileURL } from "node:url";
import {
  APP,
  DIST,
  button,
  challenge,
  expect,
  expectDraft,
  expectGuesses,
  holdBackApp,
  message,
  open,
  play,
  reload,
  test,
} from "./support.js";

const onDisk = (file) => pathToFileURL(path.resolve(DIST, file)).href;

for (const game of ["words", "pegs", "numbers"]) {
  test(`${game}: the board is painted before the app arrives, where it will stay`, async ({
    page,
  }) => {
    const release = await holdBackApp(page);
    await page.goto(`./#/${game}`, { waitUntil: "domcontentloaded" });
    await expect(page.locator(".shell .board")).toBeVisible();
    await expect(page.locator("main[data-game]")).toHaveCount(0);
    const boxes = () =>
      page
        .locator(
          "header a, .chip:not(.summary), #emotion, .board, .controls, .tile, .key, .hole, .swatch",
        )
        .evaluateAll((all) =>
          all
            .filter((part) => !part.closest(".help"))
            .map((part) => part.getBoundingClientRect().toJSON()),
        );
    const painted = await boxes();
    release();
    await page.locator("main[data-game]").waitFor();
    expect(await boxes()).toEqual(painted);
  });
}

test("keys and taps that come before the app are not lost", async ({ page }) => {
  const release = await holdBackApp(page);
  await page.goto(`./#/${challenge("words", "secret=those")}`, { waitUntil: "domcontentloaded" });
  await page.locator("[data-key=s]").click();
  await page.keyboard.type("late\nth");
  release();
  await expectGuesses(page, ["slate"]);
  await expectDraft(page, "th");
});

test("a number that is half typed when the app arrives is finished as typed", async ({ page }) => {
  const release = await holdBackApp(page);
  await page.goto(`./#/${challenge("numbers", "secret=62")}`, { waitUntil: "domcontentloaded" });
  await page.keyboard.type("4.");
  release();
  await page.locator("main[data-game]").waitFor();
  await play(page, "5");
  await expect(message(page)).toContainText("Whole numbers");
});

test("nothing is drawn before its font is ready", async ({ page }) => {
  await page.addInitScript(() => {
    const released = new Promise((resolve) => (window.releaseFonts = resolve));
    FontFace.prototype.load = () => released;
  });
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.locator("#app")).toBeEmpty();
  await page.evaluate(() => window.releaseFonts());
  await expect(page.locator("main[data-game]")).toBeVisible();
});

test("a failed download says so, and Reload recovers", async ({ page, problems }) => {
  await page.route(APP, (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Reload").click();
  await expect(page.locator("main[data-game=words]")).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("a browser without WebAssembly is told why", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("p.failure")).toBeVisible();
  });
});

test("a panic offers a reload, and the game is intact", async ({ page, problems }) => {
  await open(page, challenge("words", "secret=those"));
  await play(page, "slate");
  await expectGuesses(page, ["slate"]);
  // Yew panics when it cannot make an element.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag) => create(tag === "span" ? "no such tag" : tag);
    Node.prototype.cloneNode = () => create("no such tag");
  });
  await play(page, "crane");
  await expect(page.getByRole("alert")).toContainText("saved games are safe");
  await reload(page);
  await expectGuesses(page, ["slate", "crane"]);
  expect(problems.splice(0).join()).toContain("panicked");
});

test("the policy allows no inline script that is not hashed", async ({ page, problems }) => {
  await open(page, "words");
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    return "ran" in window;
  });
  expect(hasRun).toBe(false);
  await expect.poll(() => problems.join()).toContain("Content Security Policy");
  problems.length = 0;
});

test("index.html opened from disk points to the one-file edition", async ({ page }) => {
  await page.goto(onDisk("index.html"));
  await expect(page.getByRole("alert")).toContainText("hunch.html");
});

test("the one-file edition plays from disk, with the coach and other lengths", async ({ page }) => {
  const fetched = [];
  page.on(
    "request",
    (request) => /^(file|http)/.test(request.url()) && fetched.push(request.url()),
  );
  await page.goto(`${onDisk("hunch.html")}#/${challenge("words", "secret=picture")}`);
  await page.locator("main[data-game]").waitFor();
  await play(page, "problem");
  await button(page, "Hint").click();
  await button(page, "Best guess").click();
  await expect(page.locator("#hint")).toHaveAttribute("data-guess", /^[a-z]{7}$/);
  await play(page, "picture");
  await page.evaluate(() => (location.hash = "#/transfer"));
  // `scripts/test` builds this site with none, and the one in fork.spec.js with one.
  await expect(page.getByText("no public address")).toBeVisible();
  expect(fetched.filter((url) => !url.includes("hunch.html"))).toEqual([]);
});

test("the site offers the one-file edition as a download", async ({ page }) => {
  await open(page, "words");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as one file" }).click();
  expect((await download).suggestedFilename()).toBe("hunch.html");
});
