// Every link between the docs leads to a page, and to a heading that it has.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

const anchorsOf = (file) =>
  [...fs.readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("no link in the docs is broken", () => {
  const pages = fs.readdirSync("docs").filter((name) => name.endsWith(".md"));
  const links = pages.flatMap((page) =>
    [...fs.readFileSync(`docs/${page}`, "utf8").matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].map(
      ([, target, anchor]) => ({ page, file: path.join("docs", target || page), anchor }),
    ),
  );
  const isBroken = ({ file, anchor }) =>
    !fs.existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  assert.ok(links.length > 50);
  assert.deepEqual(links.filter(isBroken), []);
});
