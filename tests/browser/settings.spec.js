// The settings, and what each one changes.

import { expect, expectAll, open, openFree, play, reload, test } from "./support.js";

const style = (page, selector, name) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], name);

/** Makes a choice, then loads Words afresh. */
async function choose(page, name) {
  await open(page, "settings");
  await page.getByRole("radio", { name }).check();
  await open(page, "words");
  await reload(page);
}

test.beforeEach(({ page }) => openFree(page, "words", "secret=those&guesses=slate"));

test("the theme follows the system until one is chosen", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await choose(page, "Light");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  await page.emulateMedia({ colorScheme: "light" });
  await choose(page, "Dark");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  for (const name of ["backgroundColor", "color"]) {
    expect(await style(page, ".key.wrong", name)).not.toBe(await style(page, "[data-key=q]", name));
  }
});

test("the colour-blind palette changes the marks", async ({ page }) => {
  const usual = await style(page, ".letter.correct", "backgroundColor");
  await choose(page, "Colour-blind");
  expect(await style(page, ".letter.correct", "backgroundColor")).not.toBe(usual);
});

test("the keyboard takes a layout, and Enter takes a side", async ({ page }) => {
  await choose(page, "Azerty");
  await expectAll(page, ".keys:first-child .key", "data-key", [..."azertyuiop"]);
  await expectAll(page, ".key.wide", "data-key", ["enter", "delete"]);
  await choose(page, "Right");
  await expectAll(page, ".key.wide", "data-key", ["delete", "enter"]);
});

test("reduced motion stops the shake", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await play(page, "");
  await expect(page.locator(".shake")).not.toHaveCSS("animation-name", "none");
  await choose(page, "Reduced");
  await play(page, "");
  await expect(page.locator(".shake")).toHaveCSS("animation-name", "none");
});
