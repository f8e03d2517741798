// The board that is painted before the app arrives, and the keys that are pressed on it.

import { parsed } from "./failure.js";

/** @type {string[]} */
const earlyKeys = [];
let isLive = false;

/** Settles once text can be drawn. Any that was laid out before its font was ready would move. */
export const drawable = parsed.then(() =>
  Promise.allSettled([...document.fonts].map((font) => font.load())),
);

/** Returns the game whose board the address opens, if it opens one. */
export function shellName() {
  const board = /^#?\/?(?:(words|pegs|numbers)(?:\/?$|\/daily|\/challenge)|$)/.exec(location.hash);
  return board && (board[1] ?? "words");
}

/**
 * Keeps a key or a tap that comes before the app is live.
 * @param {Event} event
 */
export function hold(event) {
  if (isLive) return;
  if (event instanceof KeyboardEvent) {
    if (!event.ctrlKey && !event.altKey && !event.metaKey) earlyKeys.push(event.key);
  } else if (event.target instanceof Element) {
    const control = event.target.closest("button");
    control?.blur();
    earlyKeys.push(control?.dataset.key ?? control?.dataset.number ?? "");
  }
}

/** Paints the theme, and then the empty board. */
export async function paint() {
  await parsed;
  try {
    const settings = new URLSearchParams(localStorage.getItem("hunch:settings") ?? "");
    for (const name of ["theme", "palette"]) {
      document.documentElement.dataset[name] = settings.get(name) ?? "";
    }
  } catch {
    // The app reports blocked storage once it is live.
  }
  // From the offline copy, the app itself is only a moment away.
  if (navigator.serviceWorker?.controller) return;
  await drawable;
  const shell = document.getElementById(`${shellName()}-shell`);
  if (shell instanceof HTMLTemplateElement && !isLive) {
    shell.content.querySelector("main")?.removeAttribute("hidden");
    document.getElementById("app")?.replaceChildren(shell.content);
  }
}

/** Drops the painted boards, stops holding keys, and returns those that were held. */
export function handOver() {
  isLive = true;
  for (const shell of document.querySelectorAll("template")) shell.remove();
  return earlyKeys;
}
