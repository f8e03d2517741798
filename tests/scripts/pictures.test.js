// The pictures that a fork may replace have the sizes that the page and the manifest promise.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { pngSize } from "../shared/png.js";

test("each picture is a PNG of its stated size", () => {
  for (const [file, size] of [
    ["assets/preview.png", "1200x630"],
    ["assets/icons/icon-192.png", "192x192"],
    ["assets/icons/icon-512.png", "512x512"],
  ]) {
    const found = pngSize(fs.readFileSync(file));
    assert.equal(found, size, `${file} must be a PNG of ${size} pixels.`);
  }
});
