// What the boards offer a player who is thinking: blanks, notes, the number line, and sounds.

import {
  button,
  challenge,
  expect,
  expectAll,
  expectDraft,
  expectGuesses,
  message,
  open,
  play,
  reload,
  test,
} from "./support.js";

const tiles = (page) => page.locator(".guess.active .letter");
const holes = (page) => page.locator(".guess.active .hole");
const swatch = (page, key) => page.locator(`.swatch[data-press="${key}"]`);

/** Turns on some settings, by the starts of their labels. */
async function turnOn(page, ...labels) {
  await open(page, "settings");
  for (const label of labels) await page.getByLabel(label).check();
}

test("Space and a tap leave blanks in a word, which outlast a reload", async ({ page }) => {
  await open(page, challenge("words", "secret=since"));
  await page.keyboard.type("s n");
  await tiles(page).last().click();
  await expect(tiles(page).last()).toHaveClass(/cursor/);
  await play(page, "e");
  await expect(message(page)).toContainText("Not enough letters");
  await reload(page);
  await expect(tiles(page)).toHaveText(["S", "", "N", "", "E"]);
  await play(page, "ic");
  await expectGuesses(page, ["since"]);
});

test("a word is pasted", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "words");
  await page.evaluate(() => navigator.clipboard.writeText(" Crane\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await expectDraft(page, "crane");
});

test("known letters show faintly, and an impossible word is warned of", async ({ page }) => {
  await turnOn(page, "Show known letters", "Warn before");
  await open(page, challenge("words", "secret=those"));
  await play(page, "chase");
  await page.keyboard.type("jumpy");
  await page.locator("[data-key=enter]").dblclick();
  await expectAll(page, ".active .letter", "data-known", [null, "H", null, "S", "E"]);
  await expect(message(page)).toContainText("Press Enter again");
  await play(page, "");
  await expectGuesses(page, ["chase", "jumpy"]);
});

test("notes on pegs are made by touch, read out and saved", async ({ page }) => {
  await open(page, challenge("pegs", "secret=0123"));
  await holes(page).nth(2).click();
  await swatch(page, 3).click();
  await expectDraft(page, "__2_");
  await button(page, "Notes").click();
  await swatch(page, 6).click();
  await button(page, "Pencil").click();
  await holes(page).first().click();
  await swatch(page, 1).click();
  await swatch(page, 2).click();
  await button(page, "Hold").click();
  await holes(page).nth(2).click();
  await button(page, "Done").click();
  await reload(page);
  await expect(swatch(page, 6)).toHaveAccessibleName(/crossed out$/);
  await expect(holes(page).first()).toHaveAccessibleName(/pencilled: red and yellow$/);
  await expect(holes(page).nth(2)).toHaveAccessibleName("Hole 3: blue, held");
  await play(page, "555");
  await expectGuesses(page, ["4424"]);
  await expectDraft(page, "__2_");
});

test("the number line closes in, with the nearest guesses on it", async ({ page }) => {
  await open(page, challenge("numbers", "secret=421&max=1000"));
  const width = async () => (await page.locator(".ruler .lit").boundingBox()).width;
  const whole = await width();
  await play(page, 500, 250, 375, 437, 406);
  await expect(page.locator(".flag b")).toHaveText(["437", "406"]);
  await expect(page.locator(".range")).toHaveText("Possible: 407 to 436");
  expect(await width()).toBeGreaterThan(whole / 2);
});

test("there is no sound or vibration until they are turned on", async ({ page }) => {
  await page.addInitScript(() => {
    const cues = (window.cues = new Set());
    OscillatorNode.prototype.start = () => cues.add("sound");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => !!cues.add("vibration");
  });
  const cuesOf = async (guess) => {
    await open(page, challenge("words", "secret=those"));
    await page.evaluate(() => window.cues.clear());
    await play(page, guess);
    return page.evaluate(() => [...window.cues]);
  };
  expect(await cuesOf("slate")).toEqual([]);
  await turnOn(page, "Quiet sounds", "Vibration");
  expect(await cuesOf("crane")).toEqual(["sound", "vibration"]);
});
