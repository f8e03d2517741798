// The credits that the build ships beside the game.

import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { DIST } from "./support.js";

const read = (file) => fs.readFileSync(file, "utf8");
const shipped = (pattern) =>
  fs
    .readdirSync(DIST)
    .filter((name) => pattern.test(name))
    .map((name) => read(`${DIST}/${name}`));
const credits = () => shipped(/^credits-/)[0];
const cargo = (command) =>
  execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: Infinity });

test("the credits name every crate that is linked in, or that the wasm itself names", () => {
  const linked = ["app", "worker"].flatMap((feature) =>
    cargo(
      `tree --locked --target wasm32-unknown-unknown -F ${feature} -e normal,no-proc-macro --prefix none`,
    ).match(/^\S+ v\S+/gm),
  );
  // A panic message holds the path of its source file.
  const named = [
    ...shipped(/\.wasm$/)
      .join()
      .matchAll(/-[0-9a-f]{16}\/([\w-]+)-(\d[\d.]+)\/src\//g),
  ];
  expect(named.map(([, name]) => name)).toContain("yew");
  const crates = [
    ...linked.map((crate) => crate.replace(" v", " ")).filter((crate) => !/^hunch /.test(crate)),
    ...named.map(([, name, version]) => `${name} ${version}`),
  ];
  expect(crates.filter((crate) => !credits().includes(`\n${crate}\n`))).toEqual([]);
});

test("the credits hold the notices that their sources ask for", () => {
  const [, scowl] = /SCOWL (\d[\d.]+\d)/.exec(read("docs/word-lists.md"));
  for (const notice of [
    `Version ${scowl}`,
    "Copyright 2000-2018 by Kevin Atkinson",
    "Robyn Speer",
    "Marc Brysbaert",
    "SUBTLEX is freely available data",
    "http://books.google.com/ngrams",
    "OpenSubtitles",
    "Brad Jascob",
    "Shutterstock, Inc.",
    "Sindre Sorhus",
    "SIL OPEN FONT LICENSE",
    "The Rust Project Developers (https://thanks.rust-lang.org)",
    "WHATWG",
  ]) {
    expect(credits(), notice).toContain(notice);
  }
});

test("the credits are short plain text, with nothing of the builder's machine", () => {
  expect(credits()).not.toMatch(/^\| |^#+ Credits|\.cargo|registry[+/]|index\.crates\.io/m);
  expect(credits()).not.toContain(process.cwd());
  expect(credits().length).toBeLessThan(120_000);
});
