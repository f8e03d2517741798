// Runs the real app in a simulated page, to learn how each game's empty board is drawn.

import { JSDOM, VirtualConsole } from "jsdom";

/**
 * @typedef {object} App
 * @property {string} glue wasm-bindgen's script
 * @property {WebAssembly.Module} wasm
 * @property {Record<string, string>} files the text of each file that it may ask for
 */

/**
 * Returns what the app first draws at an address, for a new player in some language.
 * @param {App} app
 * @param {string} language
 * @param {string} hash
 */
async function firstScreen({ glue, wasm, files }, language, hash) {
  const { window } = new JSDOM('<div id="app"></div>', {
    url: `http://127.0.0.1/${hash}`,
    runScripts: "outside-only",
    virtualConsole: new VirtualConsole(),
  });
  const hunch = {
    start: () => [],
    crashed: console.error,
    file() {},
    publicAddress() {},
    canInstall: () => false,
    needsNoInstall: () => false,
    matchTitleBar() {},
    firstLanguage: () => language,
    takeEarly: (/** @type {string} */ name) => files[name],
  };
  window.Element.prototype.scrollIntoView = () => {};
  const globals = { TextDecoder, TextEncoder, WebAssembly, queueMicrotask, scrollTo() {} };
  Object.assign(window, { ...globals, hunch, wasm });
  await window.eval(`${glue}; wasm_bindgen({ module_or_path: wasm })`);
  const frame = window.document.querySelector("main[data-game]")?.parentElement?.cloneNode(true);
  window.close();
  if (!frame) throw new Error(`The app drew no board at "${hash}".`);
  return /** @type {Element} */ (frame);
}

/**
 * Turns a live screen into one that can be painted without the app.
 * @param {Element} frame
 */
function still(frame) {
  /** @type {(selector: string, change: (element: Element) => void) => void} */
  const each = (selector, change) => frame.querySelectorAll(selector).forEach(change);
  frame.classList.add("shell");
  each(".help, footer, .spoken, .row-field, .summary", (element) => element.remove());
  each("[aria-describedby]", (element) => element.removeAttribute("aria-describedby"));
  // The policy forbids the attribute, so the start-up script sets the property.
  each("[style]", (element) => {
    element.setAttribute("data-style", element.getAttribute("style") ?? "");
    element.removeAttribute("style");
  });
  each("main", (main) => {
    for (const hook of ["data-game", "data-status"]) main.removeAttribute(hook);
    // A page may have only one main that is not hidden.
    main.setAttribute("hidden", "");
  });
  // Only the controls that enter a guess can act yet.
  each("button:not([data-key], [data-press], .hole)", (button) =>
    button.setAttribute("disabled", ""),
  );
  return frame.outerHTML;
}

/** @type {(frame: Element) => string | undefined} Returns the board and its controls. */
const table = (frame) => frame.querySelector(".table")?.outerHTML;

/**
 * Returns each game's empty board by the game's name, in the app's order.
 * @param {App} app
 * @param {string} language
 */
export async function shells(app, language) {
  /** @type {Record<string, string>} */
  const boards = {};
  for (const tab of (await firstScreen(app, language, "")).querySelectorAll("header .tabs a")) {
    const hash = tab.getAttribute("href")?.split("/", 2).join("/") ?? "";
    const [free, daily] = [
      await firstScreen(app, language, hash),
      await firstScreen(app, language, `${hash}/daily`),
    ];
    free.toggleAttribute("data-other-daily", table(daily) !== table(free));
    boards[hash.slice("#/".length)] = still(free);
  }
  return boards;
}
