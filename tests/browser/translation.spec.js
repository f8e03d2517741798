// The browser's own help: a page translator and a forced dark theme.

import {
  bestGuess,
  button,
  challenge,
  expect,
  message,
  open,
  openFree,
  play,
  reload,
  test,
} from "./support.js";

/**
 * Does as a translator does: puts elements of its own in place of each text node that it may.
 * What it writes is the text in lower case, between guillemets.
 */
const translate = (page, inOneStep = true) =>
  page.evaluate((inOneStep) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const { parentElement: parent, data } = node;
      if (!data.trim() || !parent.translate || parent.closest("font, noscript, textarea")) continue;
      const font = document.createElement("font");
      font.innerHTML = "<font></font>";
      font.firstChild.textContent = `«${data.toLowerCase()}»`;
      if (inOneStep) node.replaceWith(font);
      else (node.before(font), node.remove());
    }
  }, inOneStep);

/** Returns what the page reads, as if it had not been translated. */
const reading = (page) =>
  page.locator("#app").evaluate((app) => app.textContent.replace(/[«»]/g, "").toLowerCase());

for (const inOneStep of [true, false]) {
  test(`a page reads the same when translated ${inOneStep ? "in one step" : "in two"}`, async ({
    browser,
    baseURL,
    page,
  }) => {
    const plain = await browser.newPage({ baseURL, viewport: page.viewportSize() });
    const press = (name) => (tab) => tab.locator("button", { hasText: name }).first().click();
    const steps = [
      (tab) => open(tab, challenge("words", "secret=those&guesses=crane.those")),
      (tab) => play(tab, "slate"),
      (tab) => play(tab, "zzzzz"),
      (tab) => tab.keyboard.press("Backspace"),
      (tab) => open(tab, challenge("numbers", "secret=62")),
      (tab) => play(tab, 50),
      async (tab) => (await press("Hint")(tab), tab.locator("#remaining").waitFor()),
      async (tab) => (await press("Best guess")(tab), tab.locator("#hint").waitFor()),
      (tab) => play(tab, 75),
      (tab) => play(tab, 62),
      async (tab) => (await press("Review")(tab), tab.locator("#review").waitFor()),
      (tab) => open(tab, challenge("pegs", "secret=0123&digits=1")),
      (tab) => play(tab, 1243),
      (tab) => open(tab, challenge("pegs", "secret=0123")),
      (tab) => play(tab, 1243, 1234),
      (tab) => open(tab, "stats/words"),
      (tab) => open(tab, "stats/pegs"),
      (tab) => open(tab, "pegs/calendar"),
      (tab) => tab.locator(".previous").click(),
    ];
    const timeless = async (tab) => (await reading(tab)).replace(/\d+ h \d+ min/, "");
    for (const [index, step] of steps.entries()) {
      await Promise.all([step(page), step(plain)]);
      expect(await timeless(page), `step ${index}`).toBe(await timeless(plain));
      await translate(page, inOneStep);
    }
    expect(await page.locator("font").count()).toBeGreaterThan(20);
    await plain.close();
  });
}

test("letters are never translated", async ({ page }) => {
  await openFree(page, "words", "secret=those");
  await play(page, "slate");
  await bestGuess(page);
  await play(page, "zzzzz");
  await translate(page);
  await expect(message(page)).toHaveText("ZZZZZ« is not in the word list.»");
  for (let letter = 0; letter < 5; letter++) await page.keyboard.press("Backspace");
  await play(page, "those");
  await translate(page);
  await expect(page.locator(":is(.tile, .key, #secret) font")).toHaveCount(0);
  await expect(page.locator(".help")).toContainText("«a filled disc is correct: »O« and »E");
  await button(page, "«review»").click();
  await page.locator("#review[data-done=true]").waitFor();
  await translate(page);
  await expect(page.locator(".tile font")).toHaveCount(0);
  await expect(page.locator("#review li").first()).toContainText("»THOSE«");
});

/** Turns on the browser's own dark theme. */
async function forceDark(page, context) {
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
}

test("a forced dark theme leaves the light one as it is", async ({ page, context }) => {
  await open(page, "settings");
  await page.getByRole("radio", { name: "Light" }).check();
  await open(page, challenge("pegs", "secret=0123"));
  await play(page, 1243);
  const picture = async () => (await page.locator(".stage").screenshot()).toString("base64");
  await reload(page);
  const before = await picture();
  await forceDark(page, context);
  await page.emulateMedia({ colorScheme: "dark" });
  await reload(page);
  expect((await picture()) === before).toBe(true);
});

test("result pegs stay black and white where dark is forced regardless", async ({
  page,
  context,
}) => {
  await forceDark(page, context);
  await open(page, challenge("pegs", "secret=0123"));
  await play(page, 1243);
  const lightness = async (selector) => {
    const png = (await page.locator(selector).first().screenshot()).toString("base64");
    return page.evaluate(async (png) => {
      const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await picture.decode();
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return canvas.getImageData(picture.width / 2, picture.height / 2, 1, 1).data[0];
    }, png);
  };
  expect(await lightness(".to-come")).toBeLessThan(128);
  expect(await lightness(".guess .pin.white")).toBeGreaterThan(230);
  expect(await lightness(".legend .pin.white")).toBeGreaterThan(230);
  expect(await lightness(".guess .pin.black")).toBeLessThan(30);
});

test("the title bar follows the chosen theme", async ({ page }) => {
  const colours = () =>
    page.locator("meta[name=theme-color]").evaluateAll((all) => all.map((meta) => meta.content));
  await open(page, "settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect.poll(colours).toEqual(["#171a21", "#171a21"]);
  await page.getByRole("radio", { name: "System" }).first().check();
  await expect.poll(colours).toEqual(["#faf5ec", "#faf5ec"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(colours).toEqual(["#171a21", "#171a21"]);
  await expect(button(page, "Export")).toBeVisible();
});
