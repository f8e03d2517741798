// Paints a board before the app arrives, and hands over what was entered on it.

import { carried, carry } from "./carrying.js";
import { isOnDisk } from "./downloads.js";
import { drawable } from "./fonts.js";
import { firstLanguage, openedAddress, translated } from "./languages.js";
import { sayLoading, watchForDelay } from "./loading.js";
import { PaintedBoard } from "./painted-board.js";
import { loadScorer } from "./scorer.js";

/** The milliseconds for which a page that has an offline copy is left blank. */
const MOMENT = 1000;
/** The board of each address that has been open. @type {Map<string, PaintedBoard>} */
const boards = new Map();
/** Is aborted when the app takes over. */
const takeOver = new AbortController();

/** Returns the board that the address opens, if it opens one. */
function boardAtAddress() {
  const address = openedAddress().replace(/^#\/?|\/$/g, "") || SITE.games[0];
  // A messenger may have changed the case, or left a tag or some punctuation on the end.
  const [, game, page, rest] =
    /^(\w*)\/?(?:[a-z-]+\/(?=daily))?(\w*)(\/\w)?/.exec(address.toLowerCase()) ?? [];
  const isLink = page === "puzzle" || page === "challenge" || (page === "set" && !!rest);
  if (!SITE.games.includes(game) || !(isLink || page === "" || page === "daily")) return;
  const board = boards.get(address) ?? new PaintedBoard(game, page);
  boards.set(address, board);
  board.hash = location.hash;
  return board;
}

/** Tells whether the page was opened from the offline copy. */
function hasOfflineCopy() {
  try {
    return !!navigator.serviceWorker?.controller;
  } catch {
    // A sandboxed frame may not even ask.
    return false;
  }
}

/** @type {(press: Event) => void} */
const keepFocusOffButtons = (press) => {
  if (press.target instanceof Element && press.target.closest("button")) press.preventDefault();
};

/** Returns what has been entered at each address, in this load of the page and earlier ones. */
function entries() {
  for (const board of boards.values()) board.keepToItsDay();
  return [...carried(), ...[...boards.values()].map(({ hash, entered }) => ({ hash, entered }))];
}

/**
 * Has a board show its clues, if they follow from its address alone. A saved game, a setting or a
 * guess from before a reload could change them.
 * @param {PaintedBoard} board
 */
async function scoreEarly(board) {
  const isFirstVisit = firstLanguage && carried().length === 0 && !hasOfflineCopy();
  const hasScorer = SITE.files["scorer.wasm"] && !isOnDisk;
  if (!isFirstVisit || !hasScorer || ["", "set"].includes(board.page)) return;
  try {
    board.score = await loadScorer();
    board.showClues();
  } catch (error) {
    // The guesses wait for the app.
    console.warn(error);
  }
}

/** Keeps the app from turning over again a clue that the painted board has shown. */
function skipLastClue() {
  for (const piece of document.querySelectorAll(".fresh :is(.tile, .pin, .way)")) {
    for (const animation of piece.getAnimations()) animation.finish();
  }
}

/** Takes the player's keys and taps until the app is live, and shows them on a painted board. */
export async function standIn() {
  const { signal } = takeOver;
  let board = boardAtAddress();
  if (board) scoreEarly(board);
  window.addEventListener("keydown", (event) => board?.takeKey(event), { signal });
  addEventListener("click", (event) => board?.takeClick(event), { signal });
  addEventListener("input", (event) => board?.takeInput(event), { signal });
  // A phone's keypad would close if a tap on Guess took the focus from the input.
  addEventListener("mousedown", keepFocusOffButtons, { signal });
  addEventListener("pagehide", () => carry(entries()), { signal });
  const paint = async () => {
    board = boardAtAddress();
    // From the offline copy, the app itself should be only a moment away.
    if (hasOfflineCopy()) await new Promise((done) => setTimeout(done, MOMENT));
    await Promise.all([drawable, translated]);
    if (!signal.aborted && !board?.paint()) sayLoading();
  };
  addEventListener("hashchange", paint, { signal });
  watchForDelay(signal);
  await paint();
}

/** Stops standing in for the app, and returns what was entered at each address. */
export function handOver() {
  takeOver.abort();
  for (const shell of document.querySelectorAll("template")) shell.remove();
  // A phone's keypad stays up if the live input has the focus as soon as it is drawn.
  if (document.activeElement?.id === "entry") {
    const live = "#entry:not(.unfinished)";
    queueMicrotask(() => /** @type {HTMLElement?} */ (document.querySelector(live))?.focus());
  }
  if (boardAtAddress()?.isMarked()) queueMicrotask(skipLastClue);
  const entered = entries();
  carry([]);
  return entered;
}

/** Stops standing in for an app that did not come, and keeps what was entered through a reload. */
export function giveUp() {
  carry(handOver());
}
