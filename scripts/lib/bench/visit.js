// Times a visit to any word game, from the request until a letter shows and a guess is marked.

/**
 * Runs in the page. It types Q until the page shows two, since an on-screen keyboard may account
 * for one, and marks the end of the frame that draws them. Then it types the rest of a guess at a
 * player's pace, and marks the end of the frame in which its Q has a clue.
 * @param {string[]} rest the keys that follow the Q
 */
function playFirstGuess(rest) {
  const [PACE, CLUE] = [200, ".correct, .misplaced, .wrong, .present, .absent"];
  /** Returns the elements whose text is the letter alone. */
  const shown = () => {
    const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { nodeValue, parentElement } = texts.currentNode;
      if (/^\s*q\s*$/i.test(nodeValue ?? "")) found.push(parentElement);
    }
    return found;
  };
  /** @type {(key: string) => void} */
  const press = (key) => {
    const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
    for (const type of ["keydown", "keyup"]) {
      const options = { key, code, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new KeyboardEvent(type, options));
    }
  };
  /** @type {(isMet: () => boolean) => Promise<void>} */
  const until = (isMet) =>
    new Promise((resolve) => {
      const changes = new MutationObserver(() => isMet() && resolve(changes.disconnect()));
      const watched = { subtree: true, childList: true, characterData: true, attributes: true };
      changes.observe(document, watched);
    });
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const probing = setInterval(() => {
    if (!document.body?.firstElementChild) return;
    // A click in the corner lands on the backdrop of a welcome dialog, if there is one.
    document.elementFromPoint(0, 0)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    press("q");
  }, 20);
  until(() => shown().length > 1).then(async () => {
    clearInterval(probing);
    await drawn();
    performance.mark("letter-shown");
    // A game that keeps early keys may have taken several Qs.
    if (rest.length > 0) [...Array(5).fill("Backspace"), "q"].forEach(press);
    rest.forEach((key, at) => setTimeout(press, PACE * (at + 1), key));
    await until(() => shown().some((letter) => letter?.closest(CLUE)));
    performance.mark("guess-scored");
    await drawn();
    performance.mark("guess-marked");
  });
}

/**
 * Runs in the page. It waits for a mark, and then a little for any late layout shift.
 * @param {string} last the name of the mark
 */
async function readTimings(last) {
  await new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No ${last} at ${location.href}.`)), 30_000);
    new PerformanceObserver((marks) => marks.getEntriesByName(last).forEach(resolve)).observe({
      type: "mark",
      buffered: true,
    });
  });
  let shift = 0;
  // What moves in answer to Enter would not count if the key were real.
  const scored = performance.getEntriesByName("guess-scored")[0]?.startTime ?? Infinity;
  new PerformanceObserver((shifts) => {
    for (const entry of shifts.getEntries())
      if (entry.startTime < scored) shift += entry.toJSON().value;
  }).observe({ type: "layout-shift", buffered: true });
  await new Promise((resolve) => setTimeout(resolve, 300));
  const [letter, guess, paint] = ["letter-shown", "guess-marked", "first-contentful-paint"].map(
    (name) => performance.getEntriesByName(name)[0]?.startTime ?? NaN,
  );
  return { letter, guess, paint, shift };
}

/**
 * Opens an address and types a letter, or a whole guess. Returns the milliseconds until the letter
 * shows, the guess is marked and the first content is painted, and the sum of the layout shifts.
 * @param {import("./browser.js").Page} page
 * @param {string} url
 * @param {{ isGuessed: boolean }} options
 */
export async function timeVisit(page, url, { isGuessed }) {
  await page.addInitScript(playFirstGuess, isGuessed ? [..."uick", "Enter"] : []);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(readTimings, isGuessed ? "guess-marked" : "letter-shown");
}
