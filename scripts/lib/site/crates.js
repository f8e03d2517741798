// The notices of the Rust crates that are linked into the app and the coach.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/**
 * What Cargo says of a crate. Hunch's own has no source.
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} source
 * @property {string[]} authors
 * @property {string | null} license
 * @property {string | null} license_file
 * @property {string} manifest_path
 */

const TARGET = "wasm32-unknown-unknown";
const MIT = fs.readFileSync(new URL("notices/mit.txt", import.meta.url), "utf8");
const MIT_START = /^Permission is hereby granted[\w\s,]+copy\s+of\s+this\s+software/m;

/**
 * Runs a Cargo command with the features of both modules, and returns what it prints.
 * @param {string} command
 */
function cargo(command) {
  const words = `${command} --quiet --locked --features app,worker`.split(" ");
  return execFileSync("cargo", words, { encoding: "utf8", maxBuffer: Infinity });
}

/**
 * Returns the crates that are linked in, which leaves out macros and what only builds or tests.
 * @returns {Crate[]}
 */
function linkedCrates() {
  const tree = cargo(`tree --target ${TARGET} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`));
  return packages.filter(
    (/** @type {Crate} */ crate) => crate.source && linked.has(`${crate.name} v${crate.version}`),
  );
}

/**
 * Returns the texts that a crate is used under: MIT alone where it offers the choice.
 * @param {Crate} crate
 */
function licences({ name, authors, license, license_file, manifest_path }) {
  const folder = path.dirname(manifest_path);
  const offersMit = /^MIT$|MIT ?(OR|\/)|(OR|\/) ?MIT/.test(license ?? "");
  let files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copy|notice)/i.test(file));
  if (license_file && !files.includes(license_file)) files.push(license_file);
  if (offersMit && files.some((file) => /MIT/i.test(file))) {
    files = files.filter((file) => !/APACHE/i.test(file));
  }
  if (files.length) return files.sort().map((f) => fs.readFileSync(path.join(folder, f), "utf8"));
  // Some crates name their licence, but are published without its text.
  if (!offersMit || license?.includes("AND")) throw new Error(`${name} has no licence file.`);
  const holders = authors.map((author) => author.replace(/ *<.*/, "")).join(", ");
  return [`Copyright (c) ${holders || `the ${name} authors`}\n\n${MIT}`];
}

/**
 * Parts an MIT licence into its holders and the terms that others share. Any other is all terms.
 * @param {string} text
 */
function parted(text) {
  const start = Math.max(0, text.search(MIT_START));
  const opening = text
    .slice(0, start)
    .split(/\r?\n/)
    .map((line) => line.trim());
  const holders = opening.filter((line) => line && !/^(The )?MIT License/i.test(line));
  return { holders, terms: text.slice(start).replaceAll("\r", "").replace(/^\n+/, "").trimEnd() };
}

/** Returns each distinct licence text once, after the crates and holders that it covers. */
export function crateNotices() {
  /** @type {Map<string, { covered: string[], terms: string }>} */
  const groups = new Map();
  for (const crate of linkedCrates()) {
    for (const { holders, terms } of licences(crate).map(parted)) {
      // Copies of one text differ in where their lines break.
      const key = terms.replace(/\s+/g, " ");
      const group = groups.get(key) ?? { covered: [], terms };
      group.covered.push(`${crate.name} ${crate.version}`, ...holders.map((line) => `  ${line}`));
      groups.set(key, group);
    }
  }
  return [...groups.values()]
    .sort((a, b) => b.covered.length - a.covered.length)
    .map(({ covered, terms }) => `${covered.join("\n")}\n\n${terms}`)
    .join("\n\n* * *\n\n");
}
