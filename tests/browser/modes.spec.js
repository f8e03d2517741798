// The adversary, riddles and the liar, on a small phone.

import {
  bestGuess,
  button,
  challenge,
  expect,
  expectClues,
  expectGuesses,
  expectStatus,
  message,
  open,
  openCustom,
  outOfReach,
  play,
  reload,
  review,
  shareText,
  startWith,
  stat,
  test,
} from "./support.js";

test.use({ viewport: { width: 320, height: 568 } });

/** Plays the coach's guesses until the game is over, and returns how many there were. */
async function followHints(page) {
  let taken = 0;
  while (!(await page.locator("#secret").count())) {
    await bestGuess(page);
    await button(page, "Use it").click();
    await page.keyboard.press("Enter");
    await expect(page.locator(".guess[data-guess]:not(.given)")).toHaveCount(++taken);
  }
  await expectStatus(page, "won");
  return taken;
}

/** Checks that the statistics count one game under a mode. */
async function expectCounted(page, game, mode, won) {
  await open(page, `stats/${game}`);
  await page.getByRole("combobox", { name: "Mode" }).selectOption(mode);
  await expect(stat(page, "played")).toHaveText("1");
  await expect(stat(page, "won")).toHaveText(String(won));
}

test("following the hints ties the coach's score against the adversary", async ({ page }) => {
  await open(page, "pegs");
  await startWith(page, "Adversary");
  await expect(page.locator(".duel")).toContainText(/1,296 of 1,296 left.*Coach: \d/);
  const taken = await followHints(page);
  await expect(page.locator(".duel")).toContainText(`Coach: ${taken} guesses`);
  expect(await shareText(page)).toContain(`Adversary · 4×6 · ${taken}/∞`);
  await review(page);
  await expectCounted(page, "pegs", "Adversary", 1);
});

test("the adversary resumes from a link, and can be given up", async ({ page }) => {
  await open(page, challenge("words", "mode=adversary"));
  await play(page, "slate");
  await reload(page);
  await play(page, "crony");
  await expectClues(page, ["00000", "00002"]);
  await expect(page.locator("#secret")).toHaveCount(0);
  await button(page, "Give up").click();
  await button(page, "Undo").click();
  await reload(page);
  await expectClues(page, ["00000", "00002"]);
  await button(page, "Give up").click();
  await expect(message(page)).toContainText("could have been");
  const tops = await page
    .locator("#result .buttons > *")
    .evaluateAll((all) => all.map((it) => it.offsetTop));
  expect(new Set(tops).size).toBe(1);
  await expectCounted(page, "words", "Challenges", 0);
});

test("the adversary answers in the largest game", async ({ page }) => {
  await open(page, challenge("numbers", "mode=adversary&max=1000000"));
  await play(page, 400000, 900000);
  await expectClues(page, ["high", "low"]);
  await expect(page.locator(".duel")).toContainText("499,999 of 1,000,000 left");
});

for (const game of ["words", "pegs"]) {
  test(`a riddle in ${game} resumes, has one answer and explains itself`, async ({ page }) => {
    await open(page, game);
    await startWith(page, "Riddle", "Medium");
    await expect(message(page)).toContainText("1 guess left");
    const clues = await page
      .locator(".given")
      .evaluateAll((all) => all.map((it) => it.dataset.guess));
    await reload(page);
    await expectGuesses(page, clues);
    expect(await outOfReach(page, ".active :is(.letter, .hole)")).toEqual([]);
    expect(await followHints(page)).toBe(1);
    await expect(page.locator("#review li")).toHaveCount(clues.length + 1);
    expect(await shareText(page)).toMatch(/Riddle · .* · medium · 1\/1/);
    await expectCounted(page, game, "Riddle", 1);
  });
}

test("a riddle drops the rule, whose refusals would solve it", async ({ page }) => {
  await open(page, "words");
  await startWith(page, "Strict", "Riddle");
  await expect(message(page)).toContainText("1 guess left");
  await play(page, "aahed");
  await expectStatus(page, "lost");
});

test("a riddle from a link can allow three tries", async ({ page }) => {
  await open(page, challenge("words", "mode=riddle&secret=those&given=slate.chose&turns=3"));
  await play(page, "whose", "prose");
  await reload(page);
  await expectGuesses(page, ["slate", "chose", "whose", "prose"]);
  await play(page, "those");
  await expect(message(page)).toHaveText("Solved!");
});

test("the liar can be checked, and the end shows the lie", async ({ page }) => {
  await open(page, challenge("numbers", "mode=liar&secret=42&lie=1"));
  await play(page, 50);
  await expect(page.locator(".range")).toContainText(["true: 51 to 100", "lie: 1 to 49"]);
  await reload(page);
  await play(page, 50);
  await expectClues(page, ["high", "low"]);
  await expect(page.locator(".lie")).toHaveCount(0);
  await play(page, 42);
  await expect(message(page)).toContainText("Answer 1 was the lie.");
  await review(page);
  await expect(page.locator("#review li").first()).toContainText("This was the lie.");
});

test("the hints beat the liar within the default limit", async ({ page }) => {
  await open(page, "numbers");
  await openCustom(page);
  await page.getByRole("radio", { name: /^Liar/ }).check();
  await expect(page.getByLabel("Turn limit")).toHaveValue("11");
  await button(page, "Start").click();
  const taken = await followHints(page);
  expect(await shareText(page)).toContain(`Liar · 1 to 100 · ${taken} (par 11)`);
  await expectCounted(page, "numbers", "Liar", 1);
});
