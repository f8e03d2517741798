// A word set that goes to a class, and the results that come back.

import fs from "node:fs";
import { paste, routeIn, share, test } from "./people.js";
import { button, expect, link, open, play, reload } from "./support.js";

/** Makes a set of some words, and returns its route. */
async function make(page, words) {
  await open(page, "words/set");
  await page.getByLabel("Title").fill("Week 3");
  await page.getByLabel("Words", { exact: true }).fill(words.join("\n"));
  await button(page, "Make link").click();
  return routeIn(await page.getByLabel("Link to the set").inputValue());
}

test("pupils carry on from Today, and the teacher gets a table and a file", async ({ people }) => {
  const [teacher, ann, sum] = [await people.add(), await people.add("Ann"), await people.add()];
  const set = await make(teacher, ["island", "friend"]);
  for (const pupil of [ann, sum]) {
    await open(pupil, set);
    await play(pupil, "island");
  }
  await people.moveTo(1);
  const links = [];
  for (const pupil of [ann, sum]) {
    await open(pupil, "today");
    await reload(pupil);
    await pupil.getByRole("link", { name: "Week 3 Word 2 of 2" }).click();
    if (pupil === ann) await button(ann, "Hint").click();
    if (pupil === ann) await ann.locator("#remaining").waitFor();
    await play(pupil, "freind", "friend");
    await link(pupil, "See the whole set").click();
    if (pupil === sum) await sum.getByLabel("Your name").fill("=SUM(A1)");
    links.push(await share(pupil));
  }
  expect(links[0]).toMatch(
    /^Hunch · Week 3\nAnn · Found 2 of 2 · 1 with hints\nhttp.*#\/results\//,
  );

  await paste(teacher, links.join("\n"));
  await open(teacher, "friends");
  await reload(teacher);
  await teacher.getByRole("link", { name: /^Week 3 2 results/ }).click();
  await expect(teacher.locator("#class thead th")).toHaveText([
    "Name",
    "Found",
    "FRIEND",
    "ISLAND",
  ]);
  await expect(teacher.getByRole("row", { name: /^Ann/ }).getByRole("cell")).toHaveText([
    "2",
    "2*",
    "1",
  ]);
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    button(teacher, "Save as CSV").click(),
  ]);
  expect(download.suggestedFilename()).toBe("hunch-set-2026-03-10.csv");
  expect(
    fs
      .readFileSync(await download.path(), "utf8")
      .split("\r\n")
      .slice(2),
  ).toEqual([`"'=SUM(A1)","2","2","1"`, `"Ann","2","2 (with hints)","1"`, ""]);
});

test("a set whose link is too long for some chats says so", async ({ people }) => {
  const teacher = await people.add();
  const letter = (index) => String.fromCharCode(97 + (index % 26));
  const words = Array.from({ length: 200 }, (_, it) => `abcdefghi${letter(it / 26)}${letter(it)}`);
  await make(teacher, words);
  await expect(teacher.locator(".set-link .warning")).toContainText("refuse more than 2,000");
  await make(teacher, words.slice(0, 100));
  await expect(teacher.locator(".set-link .warning")).toHaveCount(0);
});
