// The credits and licences that ship with the site, as plain text.

import fs from "node:fs";
import path from "node:path";
import { crateNotices } from "./crates.js";

/** @type {(file: string) => string} Returns a file's text. */
const read = (file) => fs.readFileSync(file, "utf8").replaceAll("\r", "").trimEnd();

/** @type {(title: string, text: string) => string} Returns a text under an underlined title. */
const section = (title, text) => `${title}\n${"=".repeat(title.length)}\n\n${text}\n`;

/**
 * Returns the notices in a language's folder, if it has any. A licence that several share stands apart,
 * so that it can be given once.
 * @param {string} folder
 */
function wordNotices(folder) {
  const licences = path.join(folder, "licences");
  const files = fs.existsSync(licences) ? fs.readdirSync(licences).sort() : [];
  return files.flatMap((file) => {
    const [notice, mpl] = read(`${licences}/${file}`).split(
      /^(?= +MOZILLA PUBLIC LICENSE\n +Version 1.1)/m,
    );
    const own = section(`Words: ${path.parse(file).name}`, notice.trimEnd());
    return mpl ? [own, section("The Mozilla Public License 1.1", mpl)] : [own];
  });
}

/**
 * Returns the credits, then the notice of everything that the site is made of.
 * @param {string[]} folders those of every language
 */
export function credits(folders) {
  // What follows the summary is about the repository.
  const [, summary] = read("CREDITS.md").split(/^#.*$/m);
  const sections = [
    // Each paragraph and item is one line, so that it wraps to any screen.
    summary.trim().replace(/(?<=\S)\n(?![\n-]) */g, " ") + "\n",
    section("Hunch", read("LICENSE")),
    section("Typeface: Outfit", read("assets/fonts/OFL.txt")),
    ...new Set(folders.flatMap(wordNotices)),
    section("Rust crates", crateNotices()),
    section("Rust's standard library", read("scripts/lib/site/notices/rust.txt")),
  ];
  // The byte-order mark names the encoding on a server that does not.
  return "\ufeff" + sections.join("\n\n");
}
