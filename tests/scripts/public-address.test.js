// The address that the one-file edition and link previews point to.

import assert from "node:assert/strict";
import test from "node:test";
import { publicAddress } from "../../scripts/lib/site/public-address.js";

test("it is where Pages serves the repository", () => {
  for (const [GITHUB_REPOSITORY, address] of [
    ["Ada/Hunch", "https://ada.github.io/Hunch/"],
    ["ada/ada.github.io", "https://ada.github.io/"],
    ["Ada/aDA.GitHub.io", "https://ada.github.io/"],
    ["ada/bob.github.io", "https://ada.github.io/bob.github.io/"],
    [undefined, undefined],
  ]) {
    assert.equal(publicAddress({ GITHUB_REPOSITORY, HUNCH_PUBLIC_URL: "" }), address);
  }
});

test("site.json overrules that, and HUNCH_PUBLIC_URL overrules both", () => {
  for (const [HUNCH_PUBLIC_URL, address] of [
    ["", "https://example.com/"],
    ["https://example.org/", "https://example.org/"],
    [" https://example.org/games\n", "https://example.org/games/"],
    ["https://example.org/hunch.html", "https://example.org/hunch.html"],
  ]) {
    const environment = { GITHUB_REPOSITORY: "ada/hunch", HUNCH_PUBLIC_URL };
    assert.equal(publicAddress(environment, "https://example.com/"), address);
  }
});

test("a HUNCH_PUBLIC_URL that is no site's address is named", () => {
  for (const HUNCH_PUBLIC_URL of ["example.org", "https://example.org/#/today", "https://[/"]) {
    assert.throws(() => publicAddress({ HUNCH_PUBLIC_URL }), /HUNCH_PUBLIC_URL must be like/);
  }
});
