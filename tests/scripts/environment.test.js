// No build or test depends on a variable that the user happens to have set.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import test from "node:test";
import { afterSetup } from "./shell.js";

/** Returns those of some variables that a script would pass on to its tools. */
function passedOn(script, names) {
  const { stdout, status } = afterSetup(
    `${script}; env`,
    Object.fromEntries(names.map((name) => [name, "x"])),
  );
  assert.equal(status, 0);
  return names.filter((name) => stdout.split("\n").includes(`${name}=x`));
}

test("the settings of other projects reach no tool, and the machine's own do", () => {
  const foreign = ["TRUNK_BUILD_PUBLIC_URL", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "NODE_ENV"];
  foreign.push("CARGO_BUILD_TARGET", "CARGO_PROFILE_RELEASE_LTO", "WASM_BINDGEN_DEBUG");
  const wanted = ["CARGO_HOME", "HTTPS_PROXY", "HUNCH_SITE", "GITHUB_REPOSITORY"];
  assert.deepEqual(passedOn(":", [...foreign, ...wanted]), wanted);
});

test("the tests forget every variable that the project's own code reads", () => {
  const code = ["build", "scripts/lib", "tests"].flatMap((folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((file) => /\.(js|rs)$/.test(file))
      .map((file) => fs.readFileSync(`${folder}/${file}`, "utf8")),
  );
  const read = code.join().matchAll(/(?<=process\.env\.|env::var(?:_os)?\(")\w+/g);
  const names = new Set([...read].flat()).add("HUNCH_PUBLIC_URL").add("GITHUB_REPOSITORY");
  // Cargo or a script sets the first three, and only scripts/serve reads the last.
  const harmless = ["CHROMIUM", "FIREFOX", "OUT_DIR", "PORT"];
  assert.deepEqual(passedOn("forget_site_and_test_settings", [...names].sort()), harmless);
});

test("NO_COLOR reaches Trunk in a form that it takes", () => {
  const seen = (NO_COLOR) => afterSetup("echo ${NO_COLOR-unset}", { NO_COLOR }).stdout.trim();
  assert.deepEqual(["1", "yes", ""].map(seen), ["true", "true", "unset"]);
});

test("CDPATH does not lead the scripts into another project", (t) => {
  const other = fs.mkdtempSync(`${os.tmpdir()}/hunch-`);
  t.after(() => fs.rmSync(other, { recursive: true }));
  fs.mkdirSync(`${other}/scripts/lib`, { recursive: true });
  assert.equal(afterSetup("pwd -P", { CDPATH: other }).stdout, `${process.cwd()}\n`);
});
