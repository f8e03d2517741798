// Which tools the scripts accept, and how they get the rest without micromamba.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import test from "node:test";
import semver from "semver";
import { afterSetup } from "./shell.js";

const json = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

/** Tells whether a check in setup.sh accepts a tool that prints this as its version. */
const accepts = (check, tool, version) =>
  afterSetup(`${tool}() { echo "${version}"; }; ${check}`).status === 0;

test("every locked package runs on the stated Node, and the scripts ask for just that", () => {
  const stated = json("package.json").engines.node;
  const locked = Object.entries(json("package-lock.json").packages);
  const versions = "18.20.0 20.18.3 20.19.0 21.7.0 22.12.0 22.13.0 23.11.0 24.0.0 26.1.0";
  for (const version of versions.split(" ")) {
    const isStated = semver.satisfies(version, stated);
    const refusing = locked.filter(
      ([name, { engines }]) => name && !semver.satisfies(version, engines?.node ?? "*"),
    );
    assert.equal(refusing.length === 0, isStated, `${version}: ${refusing.map(([name]) => name)}`);
    assert.equal(accepts("has_recent_node", "node", `v${version}`), isStated, version);
  }
});

test("the scripts refuse a Rust that any crate rules out, and accept the one in use", () => {
  const metadata = "--format-version 1 --all-features --filter-platform wasm32-unknown-unknown";
  const asked = `cargo metadata --locked ${metadata} | grep -o '"rust_version":"1\\.[0-9]*'`;
  const least = Math.max(...afterSetup(asked).stdout.match(/\d+$/gm));
  assert.equal(afterSetup("has_recent_rust").status, 0);
  assert.equal(accepts("has_recent_rust", "rustc", `rustc 1.${least - 1}.0`), false);
});

/**
 * Has the scripts get Trunk and wasm-opt on a machine with old ones and no micromamba, where `curl`
 * is some Bash. The folder $RELEASE is laid out as both archives are.
 */
function download(t, [system, processor], curl) {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/hunch tools `);
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.mkdirSync(`${folder}/release/binaryen/bin`, { recursive: true });
  for (const tool of ["trunk", "binaryen/bin/wasm-opt"]) {
    fs.writeFileSync(`${folder}/release/${tool}`, `#!/bin/sh\necho ${tool} runs`, { mode: 0o755 });
  }
  const script = `
    has() { [ "$1" != micromamba ]; }
    trunk() { echo "trunk 0.16.0"; }
    wasm-opt() { echo "wasm-opt version 108"; }
    uname() { if [ "$1" = -s ]; then echo ${system}; else echo ${processor}; fi; }
    curl() { ${curl}; }
    need_trunk; need_wasm_opt; command trunk; command wasm-opt`;
  return afterSetup(script, { XDG_CACHE_HOME: folder, RELEASE: `${folder}/release` });
}

for (const [machine, trunk, binaryen] of [
  [["Linux", "x86_64"], "x86_64-unknown-linux-musl", "x86_64-linux"],
  [["Linux", "aarch64"], "aarch64-unknown-linux-musl", "aarch64-linux"],
  [["Darwin", "x86_64"], "x86_64-apple-darwin", "x86_64-macos"],
  [["Darwin", "arm64"], "aarch64-apple-darwin", "arm64-macos"],
]) {
  test(`${machine.join(" ")} gets its own releases of Trunk and wasm-opt`, (t) => {
    const github = `case \${!#} in
      https://github.com/trunk-rs/trunk/releases/download/v0.21.14/trunk-${trunk}.tar.gz)
        tar -czf - -C "$RELEASE" trunk ;;
      https://github.com/WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-${binaryen}.tar.gz)
        tar -czf - -C "$RELEASE" binaryen ;;
      *) return 22 ;;
    esac`;
    const { stdout, stderr } = download(t, machine, github);
    assert.equal(stdout, "trunk runs\nbinaryen/bin/wasm-opt runs\n", stderr);
  });
}

test("a download that fails is named", (t) => {
  const { status, stderr } = download(t, ["Linux", "x86_64"], "return 6");
  assert.equal(status, 1);
  assert.match(stderr, /Could not download https:.*trunk-x86_64/);
});
