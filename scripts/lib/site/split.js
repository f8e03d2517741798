// Splits the app's wasm in two: what a first game runs, and the rest, which follows it down.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { playFirstGames } from "./rehearsal.js";

/** The room for a profile, in 64 KiB pages. It takes four bytes for each function. */
const PROFILE_PAGES = 1;
/**
 * A function of up to this many bytes stays in the first part. Moving it would save little, and
 * many are Yew's clean-ups, which run or not according to changes that no rehearsal can cover.
 */
const SMALL = 64;
const CODE_SECTION = 10;

/**
 * Returns the size of each function that a module defines.
 * @param {Buffer} wasm
 */
function functionSizes(wasm) {
  let at = 8;
  /** Reads a LEB128 number. @returns {number} */
  const number = () => (wasm[at] < 128 ? wasm[at++] : wasm[at++] - 128 + 128 * number());
  /** Passes over something that begins with its size, and returns that. */
  const skip = () => {
    const size = number();
    at += size;
    return size;
  };
  while (number() !== CODE_SECTION) skip();
  number();
  return Array.from({ length: number() }, skip);
}

/**
 * Marks the small functions as run in a profile, which is a hash and then a time for each function.
 * @param {Buffer} profile
 * @param {Buffer} wasm
 */
function withSmallFunctions(profile, wasm) {
  for (const [index, size] of functionSizes(wasm).entries()) {
    if (size <= SMALL) profile.writeUInt32LE(1, 8 + 4 * index);
  }
  return profile;
}

/**
 * Returns the profile that an instrumented module has gathered.
 * @param {{ memory: WebAssembly.Memory, __write_profile(address: number, room: number): number }} exports
 */
function profileOf({ memory, __write_profile }) {
  const address = memory.grow(PROFILE_PAGES) * 65536;
  const length = __write_profile(address, PROFILE_PAGES * 65536);
  return new Uint8Array(memory.buffer, address, length).slice();
}

/**
 * Returns the two modules, or the whole and no second if the right wasm-split is not installed.
 * @param {string} glue wasm-bindgen's script
 * @param {Buffer} whole
 * @returns {Promise<{ first: Buffer, rest?: Buffer }>}
 */
export async function split(glue, whole) {
  // Other versions link the two parts differently.
  if (!/version 121\b/.test(String(spawnSync("wasm-split", ["--version"]).stdout))) {
    console.warn(
      "wasm-split 121 (Binaryen) is not installed, so the first download is the whole app.",
    );
    return { first: whole };
  }
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  /** @type {(name: string) => string} */
  const file = (name) => path.join(folder, name);
  /** @type {(tool: string, ...args: string[]) => void} */
  const run = (tool, ...args) => {
    const { status } = spawnSync(tool, args, { cwd: folder, stdio: "inherit" });
    if (status !== 0) throw new Error(`${tool} ${args.join(" ")} failed.`);
  };
  try {
    fs.writeFileSync(file("whole"), whole);
    run("wasm-split", "whole", "--instrument", "-o", "instrumented");
    /** @type {string[]} */
    const profiles = [];
    await playFirstGames(glue, fs.readFileSync(file("instrumented")), (exports) => {
      profiles.push(`profile-${profiles.length}`);
      fs.writeFileSync(file(profiles[profiles.length - 1]), profileOf(exports));
    });
    run("wasm-split", "--merge-profiles", ...profiles, "-o", "profile");
    fs.writeFileSync(file("profile"), withSmallFunctions(fs.readFileSync(file("profile")), whole));
    run(
      "wasm-split",
      "whole",
      "--profile=profile",
      "--export-prefix=%",
      "-o1",
      "first",
      "-o2",
      "rest",
    );
    return { first: fs.readFileSync(file("first")), rest: fs.readFileSync(file("rest")) };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/**
 * Returns wasm-bindgen's script, changed to link the first module to `assets/boot/app.js`.
 * @param {string} glue
 */
export function linked(glue) {
  const changes = [
    ["= __wbg_get_imports();", "= { ...__wbg_get_imports(), placeholder: link.placeholder };"],
    ["wasm = instance.exports;", "wasm = link.exports = instance.exports;"],
  ];
  return changes.reduce((script, [before, after]) => {
    if (!script.includes(before)) throw new Error(`wasm-bindgen no longer writes "${before}".`);
    return script.replaceAll(before, after);
  }, `const link = {};\n${glue}`);
}
