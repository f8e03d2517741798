// The word lists that the page fetches when they are first needed.

import fs from "node:fs";

/** Returns the word lists that are not built in, by name, packed as `WordList::unpack` reads them. */
export function wordLists() {
  /** @type {(name: string) => string[]} */
  const words = (name) => fs.readFileSync(`assets/words/${name}.txt`, "utf8").trim().split(/\s+/);
  const lists = [4, 6, 7, 8, 9, 10, 11].map((length) => {
    const secrets = new Set(words(`secrets-${length}`));
    const lines = [...new Set([...words(`guesses-${length}`), ...secrets])]
      .sort()
      .map((word, index, all) => {
        const shared = [...word].findIndex((letter, place) => letter !== all[index - 1]?.[place]);
        return word.slice(shared) + (secrets.has(word) ? "*\n" : "\n");
      });
    return [`words-${length}.txt`, lines.join("")];
  });
  return /** @type {Record<string, string>} */ (Object.fromEntries(lists));
}
