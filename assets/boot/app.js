// Loads the app.

import { isOnDisk } from "./downloads.js";
import { fail } from "./failure.js";
import { drawable } from "./fonts.js";
import { fetched, patiently, usualWords } from "./languages.js";
import { giveUp } from "./shell.js";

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

/** Downloads and runs the app, or says why it cannot. */
export async function load() {
  if (typeof WebAssembly !== "object") return fail("no-wasm");
  if (isOnDisk) return fail("on-disk");
  try {
    const [module] = await Promise.all([compile(SITE.files["app.wasm"]), usualWords, drawable]);
    await patiently(fetched);
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    console.warn(error);
    giveUp();
    return fail("download");
  }
}
