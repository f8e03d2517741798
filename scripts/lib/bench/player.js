// Plays Hunch from inside the page, so that no timing includes the driver's round trip.

import { LIVE } from "./browser.js";

/** Runs in the page, and returns the moves that a benchmark can make there. */
function moves() {
  /**
   * Does something, and returns the milliseconds until the page has changed and is laid out.
   * @param {() => void} act
   * @param {string} [awaited] a selector that the changed page must match
   * @returns {Promise<number>}
   */
  const time = (act, awaited = "body") =>
    new Promise((resolve, reject) => {
      const limit = setTimeout(() => reject(new Error(`No change led to ${awaited}.`)), 30_000);
      const changes = new MutationObserver(() => {
        if (!document.querySelector(awaited)) return;
        document.body.getBoundingClientRect();
        resolve(performance.now() - start);
        changes.disconnect();
        clearTimeout(limit);
      });
      const everything = { subtree: true, childList: true, characterData: true, attributes: true };
      changes.observe(document.body, everything);
      const start = performance.now();
      act();
    });

  /**
   * Sends the page a key.
   * @param {string} key
   */
  const send = (key) => {
    for (const type of ["keydown", "keyup"]) {
      document.body.dispatchEvent(
        new KeyboardEvent(type, { key, bubbles: true, cancelable: true }),
      );
    }
  };

  /**
   * Presses a key, and returns the milliseconds that the page took over it.
   * @param {string} key
   * @param {string} [awaited]
   */
  const press = (key, awaited) => time(() => send(key), awaited);

  /** Resolves when the next frame has been drawn. */
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  return {
    time,
    press,
    /**
     * Clicks the button with a name, and returns the milliseconds until a selector matches.
     * @param {string} name
     * @param {string} awaited
     */
    click(name, awaited) {
      const button = [...document.querySelectorAll("button, a")].find(
        (other) => (other.ariaLabel ?? other.textContent)?.trim() === name,
      );
      if (!(button instanceof HTMLElement)) throw new Error(`There is no ${name} button.`);
      return time(() => button.click(), awaited);
    },
    frame,
    /**
     * Types a guess without submitting it.
     * @param {string} guess
     */
    type: (guess) => [...guess].forEach(send),
    /**
     * Goes to another screen, and returns the milliseconds until a selector matches.
     * @param {string} hash
     * @param {string} awaited
     */
    open: (hash, awaited) => time(() => (location.hash = hash), awaited),
  };
}

/**
 * Waits for a game to be live, and returns a handle on the moves in its page.
 * @param {import("./browser.js").Page} page
 * @param {string} [live] what the page matches once it is
 */
export async function joinGame(page, live = LIVE) {
  await page.waitForSelector(live);
  const player = await page.evaluateHandle(moves);
  await player.evaluate(({ frame }) => frame());
  return player;
}

/**
 * Returns the keys that type a guess. A code counts colours from 0, and the keys count them from 1.
 * @param {string} kind
 * @param {string} guess
 */
export function keysOf(kind, guess) {
  return kind === "pegs" ? guess.replace(/\d/g, (it) => `${(Number(it) + 1) % 10}`) : guess;
}
