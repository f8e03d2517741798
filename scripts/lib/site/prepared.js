// What the crate's build script has checked and packed for the site.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** The file that is inside the app. */
const BUILT_IN = "catalogue.txt";

/** Returns the folder that the crate's build script wrote to, for the app that Trunk has built. */
function buildFolder() {
  const profile = process.env.TRUNK_PROFILE === "release" ? "page" : "dev";
  const app = `--target wasm32-unknown-unknown --profile ${profile} --features app --bin app`;
  const command = `build --quiet --message-format json ${app}`.split(" ");
  const messages = execFileSync("cargo", command, { encoding: "utf8", maxBuffer: Infinity });
  return messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .find((message) => message.out_dir && message.package_id.startsWith("path+")).out_dir;
}

/**
 * Returns the text of some of a folder's files, by name.
 * @param {string} folder
 * @param {(name: string) => boolean} isWanted
 */
function texts(folder, isWanted) {
  const names = fs.readdirSync(folder).filter(isWanted).sort();
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]),
  );
}

/**
 * @typedef {object} Prepared
 * @property {Settings} site what `site.json` holds, once it has been checked
 * @property {string} prefix the start of every key that the site stores
 * @property {Record<string, Language>} languages each language, by its code
 * @property {Record<string, string>} files the word lists, meanings and catalogues, by name
 *
 * @typedef {object} Settings
 * @property {string} name
 * @property {string | null} address
 * @property {Record<"main" | "accent" | "paper", [string, string] | null>} colours
 * @property {string} language
 *
 * @typedef {object} Language
 * @property {boolean} isOffered
 * @property {string[]} folders where its sources are
 * @property {Record<string, string> | null} messages those needed without the app, if translated
 */

/** @returns {Prepared} all that the build script has prepared */
export function prepared() {
  const folder = buildFolder();
  const files = texts(path.join(folder, "site"), (name) => name !== BUILT_IN);
  return { ...JSON.parse(fs.readFileSync(path.join(folder, "site.json"), "utf8")), files };
}
