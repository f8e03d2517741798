// The gzipped bytes of a first visit and of the offline copy.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../../server.js";
import { LIVE, newProfile, offlineCopyStored } from "../browser.js";
import { figure, printTable } from "../report.js";

/** @typedef {import("../browser.js").Browser} Browser */

/**
 * Returns the addresses that a first visit fetches until its game is live.
 * @param {Browser} browser
 * @param {string} url
 * @param {string} hash
 */
async function firstVisit(browser, url, hash) {
  const profile = await newProfile(browser, { serviceWorkers: "block" });
  const page = await profile.newPage();
  /** @type {string[]} */
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(url + hash, { waitUntil: "commit" });
  await page.waitForSelector(LIVE);
  const untilLive = fetched.filter((address) => address.startsWith(url));
  await profile.close();
  return untilLive;
}

/**
 * Returns the addresses of the service worker and of all that it stores.
 * @param {Browser} browser
 * @param {string} url
 */
async function offlineCopy(browser, url) {
  const profile = await newProfile(browser);
  const page = await profile.newPage();
  await page.goto(url);
  await offlineCopyStored(page);
  const stored = await page.evaluate(async () => {
    const addresses = [navigator.serviceWorker.controller?.scriptURL ?? ""];
    for (const name of (await caches.keys()).filter((name) => name.startsWith("hunch:"))) {
      const requests = await (await caches.open(name)).keys();
      addresses.push(...requests.map((request) => request.url));
    }
    return addresses;
  });
  await profile.close();
  return stored;
}

/**
 * Prints the size of each file that the browser takes, and the totals.
 * @param {import("../main.js").Bench} bench
 */
export async function size({ browser, dist }) {
  const site = await serve(dist);
  /** @type {(address: string) => string} */
  const fileAt = (address) => new URL(address).pathname.slice(1) || "index.html";
  const first = (await firstVisit(browser, site.url, "#/words")).map(fileAt);
  const daily = (await firstVisit(browser, site.url, "#/words/daily")).map(fileAt);
  const offline = (await offlineCopy(browser, site.url)).map(fileAt);
  site.close();

  /** @type {(label: string, files: string[]) => string[]} */
  const row = (label, files) => {
    const contents = files.map((file) => fs.readFileSync(path.join(dist, file)));
    const zipped = contents.map((content) => gzipSync(content));
    return [label, ...[contents, zipped].map((parts) => figure(Buffer.concat(parts).length))];
  };
  /** @type {(file: string) => string[]} */
  const fileRow = (file) => row(`\`${file.replace(/-[0-9a-f]{10}\./, ".")}\``, [file]);
  printTable(
    ["File", "Bytes", "Gzipped"],
    [
      ...first.map(fileRow),
      row("**Until live**", first),
      ...daily.filter((file) => !first.includes(file)).map(fileRow),
      row("**Until live, at a first daily puzzle**", daily),
      ...offline.filter((file) => !first.includes(file)).map(fileRow),
      row("**Whole offline copy**", offline),
      row("One-file edition", ["hunch.html"]),
    ],
  );
}
