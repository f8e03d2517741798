// The word lists that the page fetches when they are first needed. `build/main.rs` packs them.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** The list that is inside the app. */
const BUILT_IN = "words-5.txt";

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

/** Returns the packed word lists that are not built in, by name. */
export function wordLists() {
  const folder = buildFolder();
  const names = fs.readdirSync(folder).filter((name) => /^words-/.test(name) && name !== BUILT_IN);
  return Object.fromEntries(
    names.sort().map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]),
  );
}
