// Times a visit to any word game, from the request until a typed letter shows.

/**
 * Runs in the page. It types Q until the page shows two, since an on-screen keyboard may account
 * for one, and marks the end of the frame that draws them.
 */
function typeUntilShown() {
  /** Counts the pieces of text that are the letter alone. */
  const shown = () => {
    const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    let count = 0;
    while (texts.nextNode()) if (/^\s*q\s*$/i.test(texts.currentNode.nodeValue ?? "")) count++;
    return count;
  };
  const typing = setInterval(() => {
    if (!document.body?.firstElementChild) return;
    // A click in the corner lands on the backdrop of a welcome dialog, if there is one.
    document.elementFromPoint(0, 0)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    for (const type of ["keydown", "keyup"]) {
      const key = { key: "q", code: "KeyQ", bubbles: true, cancelable: true };
      document.body.dispatchEvent(new KeyboardEvent(type, key));
    }
  }, 20);
  const changes = new MutationObserver(() => {
    if (shown() < 2) return;
    clearInterval(typing);
    changes.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("letter-shown")));
  });
  changes.observe(document, { subtree: true, childList: true, characterData: true });
}

/**
 * Runs in the page. It waits for the mark, and then a little for any late layout shift.
 * @returns {Promise<{ live: number, paint: number, shift: number }>}
 */
async function readTimings() {
  const live = await new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No typed letter showed at ${location.href}.`)), 30_000);
    new PerformanceObserver((marks) => {
      for (const mark of marks.getEntriesByName("letter-shown")) resolve(mark.startTime);
    }).observe({ type: "mark", buffered: true });
  });
  let shift = 0;
  new PerformanceObserver((shifts) => {
    for (const entry of shifts.getEntries()) shift += entry.toJSON().value;
  }).observe({ type: "layout-shift", buffered: true });
  await new Promise((resolve) => setTimeout(resolve, 300));
  const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN;
  return { live, paint, shift };
}

/**
 * Opens an address. Returns the milliseconds until a typed letter shows and until the first
 * contentful paint, and the sum of the layout shifts.
 * @param {import("./browser.js").Page} page
 * @param {string} url
 */
export async function timeVisit(page, url) {
  await page.addInitScript(typeUntilShown);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(readTimings);
}
