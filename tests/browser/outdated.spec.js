// A tab that was open during a deploy asks for a file which the server no longer has.

import fs from "node:fs";
import { controlled, cutNetwork, deploy, expectBuild, expectState, test } from "./deploys.js";
import {
  button,
  challenge,
  expect,
  expectDraft,
  expectGuesses,
  link,
  open,
  openFree,
  play,
  reload,
  startWith,
} from "./support.js";

const chooseGerman = (page) =>
  page.getByRole("group", { name: "Language of the page" }).getByLabel("Deutsch").check();
const expectGerman = (page) => expect(page.locator("html")).toHaveAttribute("lang", "de");

/** Checks that the page offers the update and not a retry, and takes it. */
async function acceptUpdate(page) {
  await expect(page.getByRole("alert")).toHaveText(/^This needs the new version of Hunch/);
  await expect(page.getByRole("alert").locator("..").getByText("Retry")).toHaveCount(0);
  await button(page, "Update").click();
  await expectBuild(page, 2);
}

test.afterEach(({ problems }) => {
  expect(problems.splice(0).filter((text) => !/\b(404|503)\b/.test(text))).toEqual([]);
});

test("a new language offers the update, and then works offline", async ({ page, site }) => {
  await open(page, "settings");
  await controlled(page);
  await expectState(page, "ready");
  deploy(site, 2);
  await chooseGerman(page);
  await acceptUpdate(page);
  await expectGerman(page);
  await expectState(page, "ready");
  await cutNetwork(page, site);
  await reload(page);
  await expectBuild(page, 2);
  await expectGerman(page);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  for (const [file, ask] of [
    ["a word list", (page) => open(page, challenge("words", "secret=kitchen"))],
    ["the coach", (page) => button(page, "Hint").click()],
    ["a riddle", (page) => startWith(page, "Riddle")],
    ["the credits", (page) => link(page, "Credits").click()],
  ]) {
    test(`${file}: the update is offered, and the game is kept`, async ({ page, site }) => {
      site.intercept = (name, response) => /^worker/.test(name) && !!response.writeHead(404).end();
      await openFree(page, "pegs", "secret=0123");
      await play(page, "1122");
      await page.keyboard.type("34");
      deploy(site, 2);
      site.intercept = () => false;
      await ask(page);
      await acceptUpdate(page);
      await open(page, "pegs");
      await expectGuesses(page, ["0011"]);
      await expectDraft(page, "23__");
    });
  }

  test("it is offered by a host that sends its page for a missing file", async ({ page, site }) => {
    await open(page, "settings");
    deploy(site, 2);
    site.intercept = (name, response) =>
      !fs.existsSync(`${site.folder}/${name}`) &&
      !!response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>");
    await chooseGerman(page);
    await acceptUpdate(page);
    await expectGerman(page);
  });

  for (const [fault, intercept] of [
    ["a failing server", (name, response) => /^de-/.test(name) && !!response.writeHead(503).end()],
    [
      "a Wi-Fi sign-in page",
      (_, response) => !!response.writeHead(200, { "content-type": "text/html" }).end("Sign in"),
    ],
  ]) {
    test(`${fault} is not taken for an update`, async ({ page, site }) => {
      await open(page, "settings");
      site.intercept = intercept;
      await chooseGerman(page);
      await expect(page.getByRole("alert")).toContainText("Check your connection");
      await expect(button(page, "Update")).toHaveCount(0);
      site.intercept = () => false;
      await button(page, "Retry").click();
      await expectGerman(page);
    });
  }
});
