// Trunk's post-build hook. It turns the compiled files into the site and its one-file edition.

import { buildSync, transformSync } from "esbuild";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { colourStyles, filledIn, namedManifest } from "./site/branding.js";
import { credits } from "./site/credits.js";
import { PICTURE, pictureTag } from "./site/link-preview.js";
import { prepared } from "./site/prepared.js";
import { publicAddress } from "./site/public-address.js";
import { shells } from "./site/shells.js";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
/** The oldest browsers that the site runs in. Safari has wasm SIMD from 16.4. */
const BROWSERS = ["chrome115", "firefox121", "safari16.4"];
const TYPES = /** @type {Record<string, string>} */ ({
  ".js": "text/javascript",
  ".json": "application/json",
  ".txt": "text/plain;charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
});

/** @type {(file: string) => string} */
const source = (file) => fs.readFileSync(file, "utf8");
/** @type {(name: string, content: string | Buffer) => void} */
const emit = (name, content) => fs.writeFileSync(path.join(staging, name), content);
/** @type {(content: string | Buffer, encoding: "hex" | "base64") => string} */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);
/** @type {(content: string | Buffer) => string} */
const integrity = (content) => `sha256-${sha256(content, "base64")}`;
/** @type {(type: string, content: string | Buffer) => string} */
const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/**
 * Removes one of Trunk's files from the site and returns its bytes.
 * @param {string} name
 */
function take(name) {
  const bytes = fs.readFileSync(path.join(staging, name));
  fs.rmSync(path.join(staging, name));
  return bytes;
}

/**
 * Joins scripts into one small one that leaves no names behind.
 * @param {(string | Buffer)[]} parts
 */
function script(...parts) {
  const options = /** @type {const} */ ({ minify: true, format: "iife", target: "es2020" });
  return transformSync(parts.join("\n"), options).code.trim();
}

/** Returns every stylesheet as one, with the fonts inside it. */
function stylesheet() {
  const { outputFiles } = buildSync({
    entryPoints: ["styles/index.css"],
    bundle: true,
    minify: true,
    write: false,
    loader: { ".woff2": "dataurl" },
    target: BROWSERS,
  });
  return outputFiles[0].text.trim();
}

const sources = prepared();
const { languages } = sources;
const glue = take("app.js").toString();
const wasm = take("app_bg.wasm");
// Each module's glue takes the same name, so this one is given a scope of its own.
const scorerGlue = `const scorer = () => { ${take("scorer.js")}; return wasm_bindgen; };`;
const scorerWasm = take("scorer_bg.wasm");
const app = { glue, wasm: new WebAssembly.Module(wasm), files: sources.files };

/**
 * Returns what is said and painted in a language before the app is live.
 * @param {string} language
 */
async function shell(language) {
  const messages = languages[language].messages ?? {};
  const failures = Object.entries(messages).filter(([name]) => name.startsWith("failure-"));
  return {
    failures: Object.fromEntries(failures.map(([name, it]) => [name.replace("failure-", ""), it])),
    clues: { low: messages["too-low"], high: messages["too-high"], correct: messages["spot-on"] },
    boards: await shells(app, language),
  };
}

/** Returns that for each language but English that the page can speak, by its file's name. */
async function translatedShells() {
  /** @type {Record<string, string>} */
  const files = {};
  for (const code of fetchedLanguages.filter((code) => languages[code].messages)) {
    files[`${code}-shell.json`] = JSON.stringify(await shell(code));
  }
  return files;
}

const fetchedLanguages = Object.keys(languages).filter((code) => code !== "en");
const { boards, ...said } = await shell("en");
const template = filledIn(take("index.html").toString(), sources)
  .replace(/<link\s+data-trunk[^>]*>/g, "")
  .replace(/\n\s*/g, "\n");
// Under `trunk serve` the page has a script that reloads it on a change. The policy would block
// that script, and the offline copy would hide the change, so such a page has neither.
const isReloading = template.includes("__TRUNK_ADDRESS__");
const css = stylesheet() + colourStyles(sources);
const startUp = buildSync({ entryPoints: ["assets/boot/main.js"], bundle: true, write: false })
  .outputFiles[0].text;

/**
 * Returns the page, with its script and styles inline and a policy that allows nothing else.
 * @param {Record<string, string>} files the address of each file that the app asks for by name
 * @param {boolean} isOneFile
 */
function page(files, isOneFile) {
  const [games, hasOfflineCopy] = [Object.keys(boards), !isOneFile && !isReloading];
  const site = {
    files,
    games,
    said,
    name: sources.site.name,
    prefix: sources.prefix,
    language: sources.site.language,
    offered: Object.keys(languages).filter((code) => languages[code].isOffered),
    isOneFile,
    hasOfflineCopy,
    publicAddress: publicAddress(process.env, sources.site.address),
  };
  const boot = script(`const SITE = ${JSON.stringify(site)};`, glue, scorerGlue, startUp);
  const policy = [
    "default-src 'none'",
    `script-src '${integrity(boot)}' 'wasm-unsafe-eval'`,
    `style-src '${integrity(css)}'`,
    isOneFile ? "connect-src data:; worker-src blob:" : "connect-src 'self'; worker-src 'self'",
    "img-src 'self' data:; font-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'none'",
  ];
  const head = [
    isReloading ? "" : `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    `<script>${boot}</script>`,
    `<style>${css}</style>`,
    `<link rel="icon" href="${dataUrl("image/svg+xml", source("assets/icons/icon.svg"))}">`,
    isOneFile ? "" : '<link rel="manifest" href="manifest.webmanifest">',
    isOneFile ? "" : '<link rel="apple-touch-icon" href="icons/icon-192.png">',
  ];
  return template
    .replace("<!-- picture -->", () => (isOneFile ? "" : pictureTag(site.publicAddress)))
    .replace("<!-- head -->", () => head.join(""))
    .replace("<!-- shells -->", () =>
      games.map((game) => `<template id="${game}-shell">${boards[game]}</template>`).join(""),
    );
}

/** The files that the page asks for by name. */
const resources = {
  "app.wasm": wasm,
  "worker.wasm": take("worker_bg.wasm"),
  "worker.js": script(take("worker.js"), source("assets/worker.js")),
  "credits.txt": credits(Object.values(languages).flatMap((language) => language.folders)),
  "accents-400.woff2": fs.readFileSync("assets/fonts/accents-400.woff2"),
  "accents-600.woff2": fs.readFileSync("assets/fonts/accents-600.woff2"),
  ...sources.files,
  ...(await translatedShells()),
};

/**
 * Returns the address that `place` gives to each file.
 * @param {Record<string, string | Buffer>} files
 * @param {(name: string, content: string | Buffer) => string} place
 */
const addressed = (files, place) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [name, place(name, content)]));

/**
 * Names a file by its bytes, so that a page can only ever meet its own version of it.
 * @type {(name: string, content: string | Buffer) => string}
 */
const hashedName = (name, content) => name.replace(".", `-${sha256(content, "hex").slice(0, 10)}.`);

/** Returns the integrity hash of each file that the site holds so far. */
function hashes() {
  const files = fs
    .readdirSync(staging, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(staging, name)).isFile())
    .sort();
  return Object.fromEntries(
    files.map((name) => [name, integrity(fs.readFileSync(path.join(staging, name)))]),
  );
}

emit("manifest.webmanifest", namedManifest(take("manifest.webmanifest").toString(), sources));
const published = addressed(resources, (name, content) => {
  emit(hashedName(name, content), content);
  return hashedName(name, content);
});
const scorerFile = hashedName("scorer.wasm", scorerWasm);
const served = page({ ...published, "hunch.html": "hunch.html", "scorer.wasm": scorerFile }, false);
const version = sha256(JSON.stringify([served, hashes()]), "hex").slice(0, 10);
// The page tells the service worker which version it runs.
emit("index.html", served.replace("<script>", `<meta name="version" content="${version}">$&`));
const release = JSON.stringify({ version, files: hashes(), languages: fetchedLanguages });
emit("sw.js", script(`const RELEASE = ${release};`, source("assets/sw.js")));
// An open page reads this from the server, to learn whether it has been replaced.
emit("version.txt", version);
// Only a first visit fetches the scorer, and only messengers the picture. The offline copy has neither.
emit(scorerFile, scorerWasm);
emit(PICTURE, fs.readFileSync(`assets/${PICTURE}`));
const inlined = addressed(resources, (name, content) =>
  dataUrl(TYPES[path.extname(name)], content),
);
emit("hunch.html", page(inlined, true));
