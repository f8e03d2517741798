// Loads the app. Its wasm comes in two parts: what a first game runs, and then the rest.

import { fail } from "./failure.js";
import { drawable, shellName } from "./shell.js";

const NOT_LOADED =
  "The game could not be loaded. Check your connection. Your saved games are safe.";
const REST = SITE.files["app-rest.wasm"];

/** The rest, once it has been compiled. @type {WebAssembly.Module | undefined} */
let rest;
let isWhole = false;

/**
 * Downloads and compiles a module, as it streams in if the server names its type.
 * @param {string} address
 */
async function compile(address) {
  const response = await fetch(address);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Downloads and compiles the rest, unless it is at hand. */
export async function fetchRest() {
  if (REST) rest ??= await compile(REST);
}

/** Downloads and compiles the rest while the page waits, since wasm cannot be paused for it. */
function compileRestNow() {
  const request = new XMLHttpRequest();
  request.open("GET", REST, false);
  // This encoding keeps each byte in the low half of a character.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return new WebAssembly.Module(
    Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0)),
  );
}

/** Puts the rest's functions in the first part's table. */
function join() {
  try {
    if (!isWhole) new WebAssembly.Instance((rest ??= compileRestNow()), { primary: link.exports });
    isWhole = true;
  } catch (error) {
    fail(NOT_LOADED);
    throw error;
  }
}

// The first part imports one of these in place of each function of the rest, by its slot in the table.
link.placeholder = new Proxy(
  {},
  {
    get:
      (_, slot) =>
      (/** @type {unknown[]} */ ...args) => {
        join();
        const tables = Object.values(link.exports).filter(
          (value) => value instanceof WebAssembly.Table,
        );
        return tables[tables.length - 1].get(Number(slot))(...args);
      },
  },
);

/** Downloads and runs the app, or says why it cannot. */
export async function load() {
  if (typeof WebAssembly !== "object") {
    return fail("Hunch needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (location.protocol === "file:" && !SITE.isOneFile) {
    return fail("This page needs a web server. To play from disk, open hunch.html beside it.");
  }
  // Only a first visit to a board gains by starting early.
  const needsRest = !shellName() || navigator.serviceWorker?.controller;
  try {
    const [module] = await Promise.all([
      compile(SITE.files["app.wasm"]),
      needsRest && fetchRest(),
      drawable,
    ]);
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    console.warn(error);
    return fail(NOT_LOADED);
  }
}
