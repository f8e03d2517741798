// Seeded random keys, clicks, route changes and reloads. MONKEY_STEPS and MONKEY_SEED set the run.

import { challenge, expect, open, play, stored, test } from "./support.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
const KEYS = [..."aeiorstlnc1234560-.", "Enter", "Backspace", "Escape", "ArrowLeft", "ArrowUp"];
const GUESSES = {
  words: ["slate", "crane", "those", "moist", "picture"],
  pegs: ["1122", "1234", "3456", "6543", "12345"],
  numbers: ["50", "25", "62", "75", "3"],
};
const ROUTES = [
  ...Object.keys(GUESSES).flatMap((game) => [
    game,
    game,
    `${game}/daily`,
    `${game}/assistant`,
    `${game}/calendar`,
    `stats/${game}`,
    challenge(game, "mode=adversary"),
  ]),
  challenge("words", "secret=picture"),
  challenge("numbers", "mode=liar&secret=62&lie=1"),
  "settings",
  "nowhere",
];
/** Controls that stay in the page. The others open a file or a picker. */
const CONTROLS = "button:enabled, a[href^='#'], summary, input:enabled:not([type=file])";

/** Returns the guesses of each saved game, by its id. */
function games(storage) {
  const lines = Object.entries(storage).filter(([key]) => /^hunch:(open|past):/.test(key));
  const records = lines.flatMap(([, text]) => text.split("\n"));
  const queries = records.map((line) => new URLSearchParams(line.slice(0, -1)));
  return queries.map((query) => [query.get("id"), query.get("guesses") ?? ""]);
}

test("random input raises no error and loses no game", async ({ page }) => {
  test.setTimeout(60_000 + STEPS * 400);
  let seed = Number(process.env.MONKEY_SEED ?? 1);
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const click = async () => {
    const point = await page.evaluate(
      ([selector, share]) => {
        const scope = document.querySelector("dialog[open]") ?? document;
        // The keyboard would otherwise take most of the clicks.
        const isWanted = (control) =>
          control.checkVisibility() && !/[f-z]$/.test(control.dataset.key ?? "");
        const controls = [...scope.querySelectorAll(selector)].filter(isWanted);
        const control = controls[Math.floor(share * controls.length)];
        control?.scrollIntoView({ block: "center" });
        return control?.getBoundingClientRect().toJSON();
      },
      [CONTROLS, random()],
    );
    if (point) await page.mouse.click(point.x + point.width / 2, point.y + point.height / 2);
  };
  const guess = () => play(page, pick(GUESSES[/pegs|numbers/.exec(page.url())?.[0] ?? "words"]));

  await open(page, "words");
  const longest = new Map();
  for (let step = 0; step < STEPS; step++) {
    const roll = random();
    if (roll < 0.25) await page.keyboard.press(pick(KEYS));
    else if (roll < 0.55) await guess();
    else if (roll < 0.93) await click();
    else if (roll < 0.99)
      await page.evaluate((route) => (location.hash = `#/${route}`), pick(ROUTES));
    else await page.reload();

    const saved = games(await stored(page));
    const isKept = ([id, guesses]) =>
      saved.some((game) => game[0] === id && game[1].startsWith(guesses));
    const lost = [...longest].filter((game) => !isKept(game));
    if (lost.length) expect(lost, `lost at step ${step}`).toEqual([]);
    for (const [id, guesses] of saved) if (guesses) longest.set(id, guesses);
  }
  expect(longest.size).toBeGreaterThan(3);
  expect(Object.keys(await stored(page)).filter((key) => key.includes("aside"))).toEqual([]);
  await expect(page.locator("main.failure")).toHaveCount(0);
});
