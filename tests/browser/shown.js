// What a screen shows of a player's games, read from hooks that outlast a change of its design.

/** Returns that. Whatever the screen has none of is left out. */
export const shown = (page) =>
  page.evaluate(() => {
    const all = (selector, read) => [...document.querySelectorAll(`main ${selector}`)].map(read);
    const board = (row) => row.closest("[data-board]")?.dataset.board;
    const facts = {
      status: document.querySelector("main").dataset.status,
      rows: all(".guess[data-guess]", (row) =>
        [board(row), row.dataset.guess, row.dataset.clue].filter(Boolean).join(" "),
      ),
      draft: all(".guess.active :is(.letter, .hole), input[type=number]", (cell) =>
        cell.matches(".hole") ? (cell.dataset.colour ?? "_") : (cell.value ?? cell.textContent),
      ).join(""),
      secrets: all("[data-secret]", (it) => it.dataset.secret),
      rivals: all(".rivals h2:not(#review *)", (it) => it.textContent),
      reviewedTurns: all("#review[data-done=true] [data-grade]", () => {}).length,
      assistantRow: all(".notes button.tile", (it) => it.ariaLabel),
      points: all("[data-points]", (it) => it.dataset.points),
      // A hole's name also has its colour, which belongs to the draft.
      pegNotes: all(":is(.swatch, .hole)", (it) => it.ariaLabel.replace(/: \w+,/, ":")).filter(
        (name) => /crossed|pencilled|held/.test(name),
      ),
      stats: all(
        ":is([data-stat=played], [data-stat=won], [data-stat=daily-streak])",
        (it) => `${it.dataset.stat} ${it.textContent}`,
      ),
      dailies: all("[data-daily]", ({ dataset }) => `${dataset.daily} ${dataset.state}`),
    };
    return Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact?.length ?? fact));
  });
