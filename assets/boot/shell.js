// Paints a board before the app arrives, and hands over what was entered on it.

import { carried, carry } from "./carrying.js";
import { PaintedBoard } from "./painted-board.js";
import { parsed } from "./failure.js";

/** Settles once text can be drawn. Any that was laid out before its font was ready would move. */
export const drawable = parsed.then(() =>
  Promise.allSettled([...document.fonts].map((font) => font.load())),
);

/** The board of each address that has been open. @type {Map<string, PaintedBoard>} */
const boards = new Map();
/** Is aborted when the app takes over. */
const standing = new AbortController();

/** Returns the board that the address opens, if it opens one. */
function boardAtAddress() {
  const address = location.hash.replace(/^#\/?|\/$/g, "") || SITE.games[0];
  const [game, page] = address.split("/");
  if (!SITE.games.includes(game) || ![undefined, "daily", "challenge"].includes(page)) return;
  const board = boards.get(address) ?? new PaintedBoard(game, page !== "challenge");
  boards.set(address, board);
  board.hash = location.hash;
  return board;
}

/** Paints the theme that the player chose. */
function paintTheme() {
  try {
    const settings = new URLSearchParams(localStorage.getItem("hunch:settings") ?? "");
    for (const name of ["theme", "palette"]) {
      document.documentElement.dataset[name] = settings.get(name) ?? "";
    }
  } catch {
    // The app reports blocked storage once it is live.
  }
}

/** @type {(press: Event) => void} */
const keepFocusOffButtons = (press) => {
  if (press.target instanceof Element && press.target.closest("button")) press.preventDefault();
};

/** Returns what has been entered at each address, in this load of the page and earlier ones. */
function entries() {
  return [...carried(), ...[...boards.values()].map(({ hash, entered }) => ({ hash, entered }))];
}

/** Takes the player's keys and taps until the app is live, and shows them on a painted board. */
export async function standIn() {
  const { signal } = standing;
  let board = boardAtAddress();
  window.addEventListener("keydown", (event) => board?.takeKey(event), { signal });
  addEventListener("click", (event) => board?.takeClick(event), { signal });
  addEventListener("input", (event) => board?.takeInput(event), { signal });
  // A phone's keypad would close if a tap on Guess took the focus from the input.
  addEventListener("mousedown", keepFocusOffButtons, { signal });
  addEventListener("pagehide", () => carry(entries()), { signal });
  const paint = async () => {
    board = boardAtAddress() ?? board;
    // From the offline copy, the app itself is only a moment away.
    if (navigator.serviceWorker?.controller) return;
    await drawable;
    if (!signal.aborted) board?.paint();
  };
  addEventListener("hashchange", paint, { signal });
  paintTheme();
  await paint();
}

/** Stops standing in for the app, and returns what was entered at each address. */
export function handOver() {
  standing.abort();
  for (const shell of document.querySelectorAll("template")) shell.remove();
  // A phone's keypad stays up if the live input has the focus as soon as it is drawn.
  if (document.activeElement?.id === "entry") {
    const live = "#entry:not(.unfinished)";
    queueMicrotask(() => /** @type {HTMLElement?} */ (document.querySelector(live))?.focus());
  }
  const entered = entries();
  carry([]);
  return entered;
}

/** Stops standing in for an app that did not come, and keeps what was entered through a reload. */
export function giveUp() {
  carry(handOver());
}
