// What the build ships beside the game, and what it needs in order to run.

import { expect, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import semver from "semver";
import { publicAddress } from "../../scripts/lib/site/public-address.js";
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

/** Tells whether a check in setup.sh accepts a tool that prints this as its version. */
function accepts(check, tool, version) {
  const script = `source scripts/lib/setup.sh; ${tool}() { echo "${version}"; }; ${check}`;
  return spawnSync("bash", ["-c", script]).status === 0;
}

test("the public address is where Pages serves the repository", () => {
  for (const [GITHUB_REPOSITORY, HUNCH_PUBLIC_URL, address] of [
    ["Ada/Hunch", "", "https://ada.github.io/Hunch/"],
    ["ada/ada.github.io", "", "https://ada.github.io/"],
    ["Ada/aDA.GitHub.io", "", "https://ada.github.io/"],
    ["ada/bob.github.io", "", "https://ada.github.io/bob.github.io/"],
    ["ada/hunch", "https://example.org/", "https://example.org/"],
    [undefined, undefined, undefined],
  ]) {
    expect(publicAddress({ GITHUB_REPOSITORY, HUNCH_PUBLIC_URL })).toBe(address);
  }
});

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
  expect(credits().length).toBeLessThan(80_000);
});

test("every locked package runs on the stated Node, and the scripts ask for just that", () => {
  const stated = JSON.parse(read("package.json")).engines.node;
  const locked = Object.entries(JSON.parse(read("package-lock.json")).packages);
  for (const version of "18.20.0 20.18.3 20.19.0 21.7.0 22.12.0 22.13.0 23.11.0 24.0.0 26.1.0".split(
    " ",
  )) {
    const isStated = semver.satisfies(version, stated);
    const refusing = locked.filter(
      ([name, { engines }]) => name && !semver.satisfies(version, engines?.node ?? "*"),
    );
    expect(refusing.length === 0, `${version}: ${refusing.map(([name]) => name)}`).toBe(isStated);
    expect(accepts("has_recent_node", "node", `v${version}`), version).toBe(isStated);
  }
});

test("the scripts refuse a Rust that any crate rules out, and accept the one in use", () => {
  const { packages } = JSON.parse(
    cargo(
      "metadata --locked --format-version 1 --all-features --filter-platform wasm32-unknown-unknown",
    ),
  );
  const least = Math.max(...packages.map((crate) => crate.rust_version?.split(".")[1] ?? 0));
  expect(accepts("has_recent_rust", "rustc", cargo("--version").replace("cargo", "rustc"))).toBe(
    true,
  );
  expect(accepts("has_recent_rust", "rustc", `rustc 1.${least - 1}.0`)).toBe(false);
});
