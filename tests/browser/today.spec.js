// A day's visit: Today, the result card, and the morning after.

import { pngSize } from "../shared/png.js";
import {
  button,
  challenge,
  expect,
  expectAll,
  expectStatus,
  link,
  message,
  open,
  openFree,
  outOfReach,
  overflow,
  play,
  reload,
  shareText,
  store,
  test,
} from "./support.js";

const expectCards = (page, states) => expectAll(page, "[data-daily]", "data-state", states);

test.beforeEach(({ page }) => page.clock.setFixedTime("2026-03-09T12:00Z"));

test("one daily leads to the next, and Today shares them and starts afresh", async ({ page }) => {
  await open(page, "today");
  await expectCards(page, ["new", "new", "new"]);
  await page.locator("[data-daily=words]").click();
  await expectStatus(page, "started");
  await play(page, "slate", "glide");
  await link(page, "Next daily: Pegs").click();
  await page.locator("[data-game=pegs]").waitFor();
  await play(page, "1122");
  await link(page, "Today 1/3 done").click();
  await expectCards(page, ["won", "playing", "new"]);
  await page.locator("[data-daily=pegs]").click();
  await expectStatus(page, "playing");
  await play(page, "4165");
  await link(page, "Next daily: Numbers").click();
  await page.locator("[data-game=numbers]").waitFor();
  await play(page, 640);
  await link(page, "All done! See your day").click();
  await expectCards(page, ["won", "won", "won"]);
  expect(await shareText(page)).toMatch(
    /^Hunch #68\n🔵 Words · 2\/6 · Skill \d+\n🔵 Pegs · 2\/10.*\n🔵 Numbers · 1 \(par 10\).*\n.*#\/results\/words_68-[\w-]+$/,
  );
  const card = page.locator("[data-daily=words]");
  await expectAll(page, "[data-daily=words] .outline > :first-child i", "class", [
    "wrong",
    "correct",
    "wrong",
    "wrong",
    "correct",
  ]);
  await expect(card.getByRole("img", { name: /^Skill \d+$/ })).toBeVisible();
  await page.clock.setFixedTime("2026-03-10T00:01Z");
  await expectCards(page, ["new", "new", "new"]);
  await expect(page.getByText("1-day streak")).toHaveCount(3);
  await expect(link(page, "Today 0/3 done")).toBeVisible();
});

test("Today follows a daily that is finished in another tab", async ({ page, context }) => {
  await open(page, "today");
  const other = await context.newPage();
  await open(other, "words/daily");
  await play(other, "glide");
  await expectCards(page, ["won", "new", "new"]);
  await expect(link(page, "Today 1/3 done")).toBeVisible();
});

test("the result card has the meaning, the scores and one main button", async ({ page }) => {
  const meanings = [];
  page.on("request", (request) => /meanings/.test(request.url()) && meanings.push(request));
  await open(page, challenge("words", "secret=crane"));
  expect(meanings).toEqual([]);
  await play(page, "slate", "crane");
  await expect(page.locator("#keyboard")).toBeHidden();
  await expect(page.locator("#definition")).toContainText("bird");
  await expect(page.locator("#result [data-score]")).toHaveCount(2);
  await expect(page.locator("#result :is(a, button)")).toHaveText([
    "Review",
    "Share",
    "Play again",
  ]);
  await expect(page.locator("#result .primary")).toHaveText(["Play again"]);
  expect(await shareText(page)).toMatch(/2\/6 · Skill \d+\n➖➖🔵➖🔵 \d+ left\n(🔵){5}\n/);
});

test("a meaning that failed to come is fetched with the network", async ({ page, problems }) => {
  await page.route(/meanings/, (route) => route.abort());
  await open(page, challenge("words", "secret=lantern"));
  await play(page, "lantern");
  await expect(page.locator("#result [data-score]")).toHaveCount(2);
  await expect(page.locator("#definition")).toHaveCount(0);
  await page.unroute(/meanings/);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("#definition")).toContainText("LANTERN");
  problems.length = 0;
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 375 },
]) {
  test(`each result and Today fit ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const [game, ...guesses] of [
      ["words", "slate", "crane", "jumpy", "wedge", "civic", "happy"],
      ["pegs", "1122", "4165"],
      ["numbers", 500, 640],
    ]) {
      await open(page, `${game}/daily`);
      await play(page, ...guesses);
      await expect(page.locator("#result [data-score]")).toHaveCount(2);
      expect(await outOfReach(page, "header a, #result .buttons > *, #result h2")).toEqual([]);
    }
    await open(page, "today");
    await expectCards(page, ["lost", "won", "won"]);
    expect(await overflow(page)).toBe(0);
  });
}

test("the daily's rule is chosen in the settings, remembered and shared", async ({ page }) => {
  await open(page, "settings");
  await page.getByRole("radio", { name: "Hard" }).check();
  await open(page, "words/daily");
  await reload(page);
  await play(page, "slate", "jumpy");
  await expect(message(page)).toContainText("as SLATE showed");
  for (let left = 5; left > 0; left--) await page.keyboard.press("Backspace");
  await play(page, "glide");
  expect(await shareText(page)).toMatch(/^Hunch Words #68 · hard · 2\/6/);
  await page.clock.setFixedTime("2026-03-10T12:00Z");
  await link(page, "Play today’s puzzle").click();
  await expect(page.locator(".rules")).toContainText("Hard");
});

test("the next morning opens on a fresh board", async ({ page }) => {
  await openFree(page, "words", "secret=those&turns=1");
  await play(page, "slate");
  await expectStatus(page, "lost");
  await page.clock.setFixedTime("2026-03-10T08:00Z");
  await page.goto("./");
  await expectStatus(page, "started");
});

test("a signed challenge names its sender as text, and waits on Today", async ({ page }) => {
  await openFree(page, "numbers", "secret=42");
  await play(page, 50, 42);
  await shareText(page);
  await page.getByLabel("Your name").pressSequentially("<i>Zoë & Al");
  const address = (await shareText(page)).split("\n").pop();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(address);
  await expect(message(page)).toContainText("<i>Zoë & Al challenges you.");
  await expect(page.getByText("<i>Zoë & Al’s score to beat: 2 (par 7)")).toBeVisible();
  await open(page, "today");
  await page.getByRole("link", { name: /Numbers, from <i>Zoë & Al/ }).click();
  await expectStatus(page, "started");
  await play(page, 42);
  await expect(page.locator("#result")).toContainText("You win by 1 guess.");
});

test("Today has the other ways to play in three groups", async ({ page }) => {
  await open(page, "today");
  await expect(page.locator(".ways h2")).toHaveText(["Train", "Variants", "With friends"]);
  await page.getByRole("button", { name: /^Riddle/ }).click();
  await expect(page.getByRole("button", { name: /^Practice · Riddle.*options$/ })).toBeVisible();
});

test("thousands of challenges, and a long name, leave Today its size", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "settings");
  const game = (id) => [
    `hunch:open:numbers:secret=7&id=${id}`,
    `v=1&game=numbers&id=${id}&day=2026-03-09&at=${id}&challenge=1&from=friend&secret=7&name=${"W".repeat(30)};`,
  ];
  await store(page, Object.fromEntries(Array.from({ length: 3000 }, (_, it) => game(it + 1))));
  await reload(page);
  await open(page, "today");
  await expect(page.locator("#challenges li")).toHaveCount(5);
  await expect(page.locator("#challenges li").first()).toContainText("WWWW");
  expect(await overflow(page)).toBe(0);
  await button(page, "Show more").click();
  await expect(page.locator("#challenges li")).toHaveCount(25);
});

test("a link has a preview, whose picture is served", async ({ page, request }) => {
  await open(page, "today");
  const picture = await page.locator('[property="og:image"]').getAttribute("content");
  const png = await (await request.get(picture.split("/").pop())).body();
  expect(pngSize(png)).toBe("1200x630");
});
