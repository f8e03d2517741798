// The table among friends.

import { loseDaily, paste, routeIn, share, test, transfer, winDaily } from "./people.js";
import {
  button,
  clickAgain,
  expect,
  expectStatus,
  link,
  open,
  play,
  reload,
  stat,
} from "./support.js";

const result = (page, name) => page.locator(`[data-friend="${name}"] [data-result=words]`);
const standings = (page) =>
  page
    .locator("#standings tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent).join(" ")),
    );

test("six friends play a week, one of them on two devices", async ({ people }) => {
  test.slow();
  const names = ["Gran", "Ann", "Bob", "Sam", "Sam", "Zoë"];
  const family = [];
  for (const name of names) family.push(await people.add(name));
  const [gran, ann, bob, , , zoe] = family;
  const laptop = await people.add();
  await transfer(ann, laptop);
  const chat = [];
  for (let day = 0; day < 7; day++) {
    await people.moveTo(day);
    const secret = await loseDaily(gran);
    chat.push(`[0${day}/03/2026, 08:00] Gran: ${await share(gran)}`);
    for (const [place, own] of family.entries()) {
      const page = own === ann && day % 2 ? laptop : own;
      if (page === gran || (page === zoe && day === 2)) continue;
      await winDaily(page, secret, place + 1);
      // Bob tells the others only now and then.
      if (page !== bob || day % 3 === 0) chat.push(`${names[place]}: ${await share(page)} 🎉`);
    }
  }
  for (const message of chat)
    expect(/results\/([\w-]+)/.exec(message)[1].length).toBeLessThanOrEqual(150);

  await paste(gran, chat.join("\r\n"));
  await expect(gran.locator(".outcome")).toHaveText("Added 34 results of friends.");
  await reload(gran);
  await expect(result(gran, "Ann")).toHaveAttribute("data-score", "2");
  await expect(result(gran, "Ann")).toContainText(/Skill \d+/);
  await expect(result(gran, "Sam")).toHaveCount(2);
  expect((await standings(gran)).map((row) => row.replace(/ \(\d\)/, ""))).toEqual([
    "1. Ann 35",
    "2. Bob 28",
    "3. Sam 21",
    "4. Sam 14",
    "5. Zoë 6",
    "6. You 0",
  ]);

  const table = await share(gran, "Share the table");
  expect(routeIn(table).length).toBeLessThanOrEqual(400);
  await open(zoe, routeIn(table));
  await expect(result(zoe, "Gran")).toHaveAttribute("data-score", "lost");
  expect((await standings(zoe)).at(-2)).toBe("5. You 6");
  await open(zoe, "today");
  await expect(zoe.locator("#standing")).toContainText("You are 5th of 6 this week.");

  // Her own links fill in the days that she played on the other device.
  await paste(ann, chat.join("\n"));
  expect((await standings(ann))[0]).toBe("1. You 35");
  await open(ann, "stats/words");
  await expect(stat(ann, "daily-streak")).toHaveText("7");
});

test("a friend's guesses are nowhere in the page until the player has finished", async ({
  people,
}) => {
  const [ann, me] = [await people.add("<img src=x>"), await people.add()];
  const secret = await loseDaily(ann);
  await open(me, routeIn(await share(ann)));
  await expectStatus(me, "started");
  await play(me, "crane");
  const expectHidden = async () =>
    expect(await me.locator("body").innerHTML()).not.toMatch(
      new RegExp(`fuzzy|kayak|\\b${secret}\\b`, "i"),
    );
  await expectHidden();
  await open(me, "today");
  await expectHidden();
  await me.locator("#standing").click();
  await expectHidden();
  await link(me, "<img src=x>").first().click();
  await expectHidden();
  await link(me, "Play it to compare").click();
  await play(me, secret);
  await expect(me.locator("#standing")).toContainText("You win.");
  await link(me, "See the table").click();
  await link(me, "<img src=x>").first().click();
  await expect(me.getByRole("img", { name: /^KAYAK/ })).toBeVisible();
  await expect(me.getByRole("img", { name: /^CRANE/ })).toBeVisible();
  await expect(me.locator("img")).toHaveCount(0);
});

test("a friend is renamed, left out of the table and removed, and a second tab follows", async ({
  people,
}) => {
  const [ann, bob, me] = [await people.add("Ann"), await people.add("Bob"), await people.add("Me")];
  const secret = await loseDaily(ann);
  await winDaily(bob, secret, 3);
  await paste(me, `${await share(ann)}\n${await share(bob)}`);
  const [tab] = await Promise.all([
    me.waitForEvent("popup"),
    me.evaluate(() => void window.open(location.href)),
  ]);
  await link(me, "Ann").first().click();
  await me.getByText("Rename, join or remove").click();
  await me.getByLabel("Your name for them").pressSequentially("Aunt Ann");
  await expect(tab.locator("[data-friend='Aunt Ann']")).toBeVisible();

  await link(me, "Friends").click();
  await me.getByText("Included: Aunt Ann and Bob").click();
  await me.getByRole("checkbox", { name: "Bob" }).uncheck();
  const table = await share(me, "Share the table");
  expect(table.split("\n").slice(1, -1)).toEqual(["1. Ann · 0 points"]);
  const stranger = await people.add();
  await open(stranger, routeIn(table));
  await expect(stranger.locator("[data-friend]")).toHaveCount(1);

  await link(me, "Bob").first().click();
  await me.getByText("Rename, join or remove").click();
  await button(me, "Remove").click();
  await clickAgain(me, "Remove");
  for (const page of [me, tab]) await expect(page.locator("[data-friend]")).toHaveCount(1);
});

test("the field is one tap from Today, opens any link, and keeps text that it refuses", async ({
  people,
  baseURL,
}) => {
  const me = await people.add();
  await open(me, "today");
  await me.getByRole("link", { name: /open a link/ }).click();
  const field = me.locator("textarea[name=links]");
  for (const [text, cause] of [
    ["See you at six", "There is no Hunch link in that text"],
    [`${baseURL}#/results/BAFBAAAAB8It`, "cut short"],
    ["x".repeat(1_000_001), "up to 1,000,000 characters"],
  ]) {
    await field.evaluate((area, text) => (area.value = text), text);
    await field.press("Shift");
    await button(me, "Open").click();
    await expect(me.getByRole("alert")).toContainText(cause);
    expect((await field.inputValue()).length).toBe(text.length);
  }
  await paste(me, `Have a go: ${baseURL}#/pegs/daily!`);
  await expect(me.locator("main")).toHaveAttribute("data-game", "pegs");
});

test("the replies to a secret are listed under their names the next day", async ({ people }) => {
  const me = await people.add("Me");
  await open(me, "words/compose");
  await play(me, "wedge");
  const challenge = routeIn(await me.getByLabel("Challenge link").inputValue());
  for (const [name, ...guesses] of [
    ["Ann", "crane", "wedge"],
    ["Bob", "wedge"],
  ]) {
    const friend = await people.add(name);
    await open(friend, challenge);
    await play(friend, ...guesses);
    await open(me, routeIn(await share(friend)));
    await expect(me.locator("#replies")).toContainText(name);
  }
  await people.moveTo(1);
  await open(me, "friends");
  await reload(me);
  await me.getByRole("link", { name: /Words, from you.*Bob 1\/6, Ann 2\/6/ }).click();
  await expect(me.locator(".rivals h2")).toHaveText(["Bob · 1/6", "Ann · 2/6"]);
});
