// Runs the real app in a simulated page, to learn what it draws first and which code that takes.

import { JSDOM, VirtualConsole } from "jsdom";

/** @type {(game: string, query: string) => string} */
const challenge = (game, query) =>
  `#/${game}/challenge/${Buffer.from(query).toString("base64url")}`;

const GAMES = ["words", "pegs", "numbers"];

/** A first game of each kind: its address, and what is typed. `<` is Backspace and a space is Enter. */
const FIRST_GAMES = [
  ["", "slate "],
  ["#/pegs", "1122 "],
  ["#/numbers", "50 "],
  ["#/words/daily", "crane "],
  [challenge("words", "secret=those"), "ab<c zzzz <<<<<geese those "],
  [challenge("pegs", "secret=0123"), "12< 122 1234 "],
  [challenge("numbers", "secret=62"), " 1.5 <<<500 <<<50 50 <<75 62 "],
];

/** Waits for the timers and events that are due. */
async function settle() {
  for (let pause = 0; pause < 12; pause++) await new Promise((resolve) => setTimeout(resolve));
}

/**
 * Starts the app at an address. Chance and the date are fixed, so that builds are repeatable.
 * @param {string} glue wasm-bindgen's script
 * @param {Buffer} wasm
 * @param {string} hash
 * @param {Record<string, string>} [saves] what storage holds
 */
async function open(glue, wasm, hash, saves = {}) {
  const virtualConsole = new VirtualConsole();
  const { window } = new JSDOM('<div id="app"></div>', {
    url: `http://127.0.0.1/${hash}`,
    runScripts: "outside-only",
    virtualConsole,
  });
  for (const [key, value] of Object.entries(saves)) window.localStorage.setItem(key, value);
  /** @type {string[]} */
  const panics = [];
  const hunch = {
    start: () => ["Shift"],
    crashed: (/** @type {string} */ cause) => panics.push(cause),
    ask() {},
    publicAddress: () => "http://127.0.0.1/",
    file: (/** @type {string} */ name) => name,
  };
  Object.assign(window, { TextDecoder, TextEncoder, queueMicrotask, hunch, wasm, scrollTo() {} });
  // The clock ticks once, and at once.
  Object.assign(window, {
    setInterval: (/** @type {() => void} */ tick) => window.setTimeout(tick),
  });
  let seed = 0;
  Object.defineProperty(window.crypto, "getRandomValues", {
    value: (/** @type {Uint8Array} */ bytes) => bytes.fill(++seed),
  });
  window.eval(`Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : [2026, 5, 1, 12])); }
    static now() { return 1780315200000; }
  }`);
  const exports = /** @type {any} */ (
    await window.eval(`${glue}; wasm_bindgen({ module_or_path: wasm })`)
  );
  await settle();
  /** Closes the page, and stops the build if the app failed in it. */
  const close = () => {
    const isLive = window.document.querySelector("main[data-game]");
    window.close();
    if (panics.length || !isLive) throw new Error(`The app failed at "${hash}". ${panics}`);
  };
  return { window, exports, close };
}

/**
 * Plays and then resumes a first game of each kind, and gives `visit` the app's exports after each.
 * @param {string} glue
 * @param {Buffer} wasm
 * @param {(exports: any) => void} visit
 */
export async function playFirstGames(glue, wasm, visit) {
  for (const [hash, keys] of FIRST_GAMES) {
    const { window, exports, close } = await open(glue, wasm, hash);
    for (const symbol of keys) {
      const key = { " ": "Enter", "<": "Backspace" }[symbol] ?? symbol;
      const target = window.document.querySelector("main");
      target?.dispatchEvent(new window.KeyboardEvent("keydown", { key, bubbles: true }));
    }
    // A finger on the board, and the events that any page gets as it opens.
    for (const control of window.document.querySelectorAll(
      '[data-key="a"], .hole, .swatch, details',
    )) {
      for (const type of ["mousedown", "click", "toggle"]) {
        control.dispatchEvent(new window.Event(type, { bubbles: true }));
      }
    }
    const entry = window.document.querySelector("input");
    entry?.dispatchEvent(new window.Event("input", { bubbles: true }));
    window.dispatchEvent(new window.Event("pageshow"));
    await settle();
    visit(exports);
    const resumed = await open(glue, wasm, hash, { ...window.localStorage });
    resumed.window.dispatchEvent(new resumed.window.Event("hashchange"));
    await settle();
    // A look round: the instructions are folded away, and then each game is opened.
    const help = resumed.window.document.querySelector("details");
    help?.removeAttribute("open");
    help?.dispatchEvent(new resumed.window.Event("toggle", { bubbles: true }));
    for (const route of [...GAMES, "words/daily"]) {
      resumed.window.location.hash = `#/${route}`;
      await settle();
    }
    visit(resumed.exports);
    close();
    resumed.close();
  }
}

/**
 * Returns a template of each game's empty board, for the page to paint before the app arrives.
 * @param {string} glue
 * @param {Buffer} wasm
 */
export async function shells(glue, wasm) {
  let templates = "";
  for (const game of GAMES) {
    const { window, close } = await open(glue, wasm, `#/${game}`);
    const frame = /** @type {Element} */ (window.document.querySelector(".frame")?.cloneNode(true));
    close();
    /** @type {(selector: string, change: (element: Element) => void) => void} */
    const each = (selector, change) => frame.querySelectorAll(selector).forEach(change);
    frame.classList.add("shell");
    each(".help, footer, .spoken", (element) => element.remove());
    each("[style]", (element) => element.removeAttribute("style"));
    each("main", (main) =>
      ["data-game", "data-status"].forEach((hook) => main.removeAttribute(hook)),
    );
    // A page may have only one main that is not hidden.
    each("main", (main) => main.setAttribute("hidden", ""));
    // Keys and colours are held for the app; no other control can act yet.
    each("button:not([data-key], [data-number]), input", (control) =>
      control.setAttribute("disabled", ""),
    );
    templates += `<template id="${game}-shell">${frame.outerHTML}</template>`;
  }
  return templates;
}
