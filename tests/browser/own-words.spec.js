// A friend's secret that is in no list, and word sets.

import {
  button,
  expect,
  expectStatus,
  link,
  message,
  open,
  outOfReach,
  play,
  puzzle,
  reload,
  test,
} from "./support.js";

const list = (page) => page.getByRole("textbox", { name: "Words" });
const understood = (page) => page.locator("#understood li");
const openFile = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });

/** Opens a link as a friend who has never played would. */
async function openAsFriend(page, address) {
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(address);
  await expectStatus(page, "started");
}

test("a name is a secret, and the friend and the coach say what that means", async ({ page }) => {
  await open(page, "words/compose");
  await play(page, "al");
  await expect(message(page)).toHaveText("The secret must be a word of 4 to 11 letters.");
  await play(page, "exandra");
  await expect(message(page)).toContainText("ALEXANDRA is not in our word list");
  await openAsFriend(page, await page.getByLabel("Challenge link").inputValue());
  await expect(message(page)).toContainText("9-letter word. It may not be in the dictionary");
  await button(page, "Hint").click();
  await expect(page.locator(".coach")).toContainText("The coach knows only listed words");
  await play(page, "alexandre");
  await button(page, "Hint").click();
  await expect(page.locator(".coach")).toContainText("No listed word fits");
  await play(page, "alexandra");
  await expect(page.locator("#result")).toContainText("cannot tell skill from luck");
});

test("a list becomes one link, which plays through it and shows progress", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "today");
  await page.getByRole("link", { name: /^Word set/ }).click();
  await page.getByLabel("Title").fill("<b>Week 3</b> & more");
  await list(page).fill("1. Because\n2. cat\n\n3. Priya, <img src=x>");
  await expect(understood(page)).toHaveText(["BECAUSE", "PRIYA"]);
  await expect(page.locator("#left-out li")).toHaveText([
    "“cat” has fewer than 4 letters",
    "“<img src=x>” is more than one word",
  ]);
  await button(page, "Make link").click();
  const address = await page.getByLabel("Link to the set").inputValue();
  await openAsFriend(page, address);
  await expect(page.getByText("Word 1 of 2")).toBeVisible();
  expect(await outOfReach(page, ".title a, [data-key]")).toEqual([]);
  await play(page, "because");
  await reload(page);
  await link(page, "<b>Week 3</b> & more").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Week 3</b> & more");
  await expect(page.getByText("Played 1 of 2")).toBeVisible();
  expect(await page.locator("main").innerHTML()).not.toMatch(/priya/i);
  await page.goto(address);
  await expect(page.getByText("Word 2 of 2")).toBeVisible();
  await expectStatus(page, "started");
  await play(page, "priya");
  await link(page, "See the whole set").click();
  await expect(page.getByText("All done! You found 2 of 2.")).toBeVisible();
});

test("a set keeps the spelling of its list, and only while it is played", async ({ page }) => {
  const tiles = page.locator("[data-guess].guess").first().locator(".letter");
  await open(page, "words/set");
  await page.getByRole("radio", { name: "Français" }).check();
  await list(page).fill("élevé, fenêtre");
  await button(page, "Make link").click();
  await openAsFriend(page, await page.getByLabel("Link to the set").inputValue());
  await play(page, "eleve");
  await expect(tiles).toHaveText([..."ÉLEVÉ"]);
  await link(page, "Next word").click();
  await play(page, "fenetre");
  await link(page, "See the whole set").click();
  await expect(page.locator(".past b")).toHaveText(["ÉLEVÉ", "FENÊTRE"]);
  await open(page, "words/fr/daily/2026-01-01");
  await play(page, "eleve");
  await expect(tiles).toHaveText([..."ÉLÈVE"]);
});

test("a spreadsheet's file is read, and too many words are refused at once", async ({ page }) => {
  await open(page, "words/set");
  await openFile(page, Buffer.from('\ufeffWord\r\n"Café"\r\nfriend\r\n', "utf16le"));
  await expect(understood(page)).toHaveText(["CAFÉ", "FRIEND"]);
  await openFile(page, Buffer.alloc(5_000_000, "word\n"));
  await expect(page.getByRole("alert")).toContainText("far too long");
  await expect(understood(page)).toHaveCount(2);
  const word = (_, at) => `aa${String.fromCharCode(97 + (at % 26), 97 + Math.floor(at / 26))}`;
  await list(page).fill(Array.from({ length: 201 }, word).join("\n"));
  await expect(page.getByRole("alert")).toContainText("at most 200 words");
  await button(page, "Make link").click();
  await expect(page.getByLabel("Link to the set")).toHaveCount(0);
});

test("the instructions of a secret that need not be a word do not ask for real ones", async ({
  page,
}) => {
  await open(page, puzzle("words", "secret=priya&own=1"));
  await expect(page.locator(".help")).toContainText("any letters will do as a guess");
  await expect(page.locator(".help")).not.toContainText("real word");
});
