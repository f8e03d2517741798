// A player with two devices, and a browser that may erase their games.

import jsQR from "jsqr";
import { paste, test, transfer } from "./people.js";
import {
  button,
  challenge,
  clickAgain,
  expect,
  link,
  open,
  play,
  stat,
  store,
  stored,
} from "./support.js";

/** Stores a Words daily that was won on each of some days of 2026, counting from 1. */
function storeWins(page, days) {
  const line = (number) => {
    const at = Date.UTC(2026, 0, number, 1) + number ** 3;
    const day = new Date(at).toISOString().slice(0, 10);
    const id = (number * 0x9e3779b97f4a).toString(16).slice(-12).replace(/^0/, "1");
    return `v=1&game=words&id=${id}&day=${day}&at=${at}&daily=${day}&secret=those&guesses=crane.moist.those;`;
  };
  return store(page, { "hunch:past:words:page:1": days.map(line).join("\n") });
}

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** Reads the QR code from a screenshot, as a camera would. */
async function scan(page) {
  const png = await page.locator("#qr").screenshot();
  const blank = await page.context().browser().newPage();
  const { data, width, height } = await blank.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${base64}`)).blob(),
    );
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const bytes = canvas.getImageData(0, 0, width, height).data;
    return { data: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""), width, height };
  }, png.toString("base64"));
  await blank.close();
  return jsQR(
    Uint8ClampedArray.from(data, (it) => it.charCodeAt(0)),
    width,
    height,
  )?.data;
}

for (const options of [
  { viewport: { width: 320, height: 568 } },
  { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, colorScheme: "dark" },
  { viewport: { width: 740, height: 360 }, deviceScaleFactor: 2 },
  { viewport: { width: 1366, height: 620 } },
]) {
  test(`the fullest QR code reads as its link at ${options.viewport.width} px`, async ({
    people,
  }) => {
    await people.moveTo(332);
    const phone = await people.add("Sam", options);
    await storeWins(phone, upTo(400));
    await open(phone, "transfer");
    const address = await phone.locator("#transfer").getAttribute("data-link");
    expect(address.length).toBeGreaterThan(1500);
    expect(address.length).toBeLessThan(2000);
    expect((await phone.locator("#qr").boundingBox()).height).toBeLessThan(options.viewport.height);
    expect(await scan(phone)).toBe(address);
  });
}

test("a streak of 400 days moves whole, after the other device has said what it would add", async ({
  people,
}) => {
  await people.moveTo(332);
  const [phone, laptop] = [await people.add("Sam"), await people.add()];
  await storeWins(phone, upTo(400));
  await phone.getByRole("radio", { name: "Dark" }).check();
  await link(phone, "Send to my other device").click();
  const before = await stored(laptop);
  await paste(laptop, await phone.locator("#transfer").getAttribute("data-link"));
  await expect(laptop.locator("#offer")).toHaveText(
    /^This would add \d+ games, your settings and the earlier days of 1 streak.$/,
  );
  expect(await stored(laptop)).toEqual(before);
  await button(laptop, "Add").click();
  await expect(laptop.locator("html")).toHaveAttribute("data-theme", "dark");

  const once = await stored(laptop);
  expect(await transfer(phone, laptop)).toBe("All of its games and settings are already here.");
  expect(await stored(laptop)).toEqual(once);
  await open(laptop, "stats/words");
  await expect(stat(laptop, "daily-streak")).toHaveText("400");
  await open(laptop, "settings");
  await expect(laptop.locator("input[autocomplete=nickname]")).toHaveValue("Sam");
});

test("a link from a player of another name says whose it is", async ({ people }) => {
  const [mum, sam] = [await people.add("Mum"), await people.add("Sam")];
  await open(mum, "transfer");
  await paste(sam, await mum.locator("#transfer").getAttribute("data-link"));
  await expect(sam.locator(".alert")).toContainText(
    "This link is from Mum, and the player here is Sam.",
  );
  await expect(sam.locator("main .primary")).toHaveText("Not now");
});

test("a gap in the week asks about another device, until that has filled it", async ({
  people,
}) => {
  const [phone, laptop] = [await people.add(), await people.add()];
  await storeWins(phone, [64, 65, 67]);
  await storeWins(laptop, [66]);
  await open(phone, "today");
  await expect(phone.getByText("Played elsewhere?")).toBeVisible();
  await transfer(laptop, phone);
  await expect(phone.locator("[data-daily=words]")).toContainText("4-day streak");
  await expect(phone.getByText("Played elsewhere?")).toHaveCount(0);
});

test("a browser that will not persist is owned up to weekly, until the player exports", async ({
  people,
}) => {
  const page = await people.add();
  await page.evaluate(() => (navigator.storage.persist = async () => false));
  let secret = 0;
  const expectReminder = async (count) => {
    await open(page, challenge("numbers", `secret=${++secret}`));
    await play(page, secret);
    await page.locator("#result [data-score]").first().waitFor();
    await expect(page.locator("#result #safekeeping")).toHaveCount(count);
  };
  for (const count of [0, 0, 1, 0]) await expectReminder(count);
  await people.moveTo(7);
  await expectReminder(1);
  await page.evaluate(() => {
    const prompt = async () => (window.wasOffered = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install").click();
  expect(await page.evaluate(() => window.wasOffered)).toBe(true);
  await Promise.all([page.waitForEvent("download"), clickAgain(page, "Export")]);
  await people.moveTo(14);
  await expectReminder(0);
});

test("an app on an iOS Home Screen is not told to install, and leads to the field for links", async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await open(page, "settings");
  await expect(page.getByText("To install")).toHaveCount(0);
  await link(page, "Open a link").click();
  await expect(page.locator("textarea[name=links]")).toBeVisible();
});
