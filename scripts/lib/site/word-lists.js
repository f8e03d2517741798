// The word lists that the page fetches when they are first needed. `build/main.rs` packs them.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** The list that is inside the app. */
const BUILT_IN = "words-5.txt";
const SOURCES = "assets/words";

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

/** Returns the packed word lists that are not built in, and the meanings, by name. */
export function wordLists() {
  return {
    ...texts(buildFolder(), (name) => name.startsWith("words-") && name !== BUILT_IN),
    ...texts(SOURCES, (name) => name.startsWith("meanings-")),
  };
}
