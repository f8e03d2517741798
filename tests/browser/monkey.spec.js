// Seeded random keys, clicks, route changes and reloads in two tabs, with a network that drops, backups
// from two phones and a clock that moves. MONKEY_STEPS and MONKEY_SEED set the run.

import {
  challenge,
  expect,
  exportBackup,
  externalReview,
  importBackup,
  open,
  play,
  puzzle,
  stat,
  test,
} from "./support.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
const HOUR = 3_600_000;
const KEYS = [..."aeiorstlnc1234560-.,?", "Enter", "Backspace", "Escape", "ArrowLeft", "ArrowUp"];
const GUESSES = {
  words: ["slate", "crane", "those", "moist", "picture", "fuzzy", "vivid", "queen"],
  pegs: ["1122", "1234", "3456", "6543", "12345"],
  numbers: ["50", "25", "62", "75", "3"],
};
const ROUTES = [
  ...Object.keys(GUESSES).flatMap((game) => [
    game,
    game,
    `${game}/daily`,
    `${game}/daily`,
    `${game}/assistant`,
    `${game}/calendar`,
    `${game}/practice`,
    `${game}/run`,
    `${game}/review`,
    `${game}/pass`,
    `${game}/yours`,
    `stats/${game}`,
    challenge(game, "mode=adversary"),
  ]),
  challenge("words", "secret=picture"),
  challenge("numbers", "mode=liar&secret=62&lie=1"),
  puzzle("words", "secrets=those.moist"),
  puzzle("pegs", "secrets=0011.0123.2345.5432"),
  "words/4/daily",
  "words/4/daily",
  "numbers/liar/daily",
  "",
  "today",
  "train",
  "train/workout",
  externalReview("words", "secret=moist&guesses=crane.light.moist"),
  externalReview("pegs", "secrets=0123.4415&guesses=0012.0123.4415"),
  "settings",
  "friends",
  "transfer",
  "record",
  "nowhere",
];
/** Controls that stay in the page. The others open a file or a picker. */
const CONTROLS = "button:enabled, a[href^='#'], summary, input:enabled:not([type=file])";

/** Reads the lines of saved games. `game` is what every copy of one has in common. */
function games(lines) {
  return lines.map((line) => {
    const saved = Object.fromEntries(new URLSearchParams(line.slice(0, -1)));
    const guesses = saved.guesses?.split(".") ?? [];
    const secrets = saved.secrets?.split(".") ?? [saved.secret ?? saved.witness];
    const identity = `${saved.game} ${secrets.length} ${saved.mode} ${saved.daily ?? saved.id}`;
    return { ...saved, guesses, secrets, identity };
  });
}

/** Returns the games in a tab's storage. */
async function storedGames(tab) {
  const items = await tab.evaluate(() => Object.entries(localStorage));
  const ours = items.filter(([key]) => /^hunch:(open|past|aside):/.test(key));
  expect(ours.filter(([key]) => key.includes("aside"))).toEqual([]);
  return games(ours.flatMap(([, text]) => text.split("\n")));
}

/** Returns each guess of some games, with the game that it was made in. */
const guessesIn = (saved) =>
  saved.flatMap(({ identity, guesses }) => guesses.map((guess) => `${identity} ${guess}`));

/** Tells whether a saved game is over. */
function isOver({ game, mode, turns, max, quit, secrets, guesses }) {
  const liar = [...Array(30).keys()].find((q) => (max ?? 100) * (q + 1) <= 2 ** q);
  const usual = { adversary: Infinity, riddle: 1, liar }[mode] ?? (game === "words" ? 6 : 10);
  const isWon = secrets.every((secret) => guesses.includes(secret));
  return !!quit || isWon || guesses.length === Number(turns ?? usual + secrets.length - 1);
}

/** Opens the settings afresh, in English, as a click may have chosen another language. */
async function openSettings(tab) {
  await tab.goto("./#/settings");
  await tab.reload();
  await tab.getByRole("radio", { name: "English" }).first().check();
}

/** Returns a tab's backup. */
async function backUp(tab) {
  await openSettings(tab);
  return exportBackup(tab);
}

/** Imports a backup in a tab, and waits for it to hold. */
async function restore(tab, backup) {
  await openSettings(tab);
  await importBackup(tab, backup);
  await expect(tab.locator(".outcome")).toContainText("Added");
}

test("random input raises no error, loses no guess and counts no game twice", async ({
  page,
  context,
  browser,
  baseURL,
  problems,
}) => {
  test.setTimeout(90_000 + STEPS * 500);
  let seed = Number(process.env.MONKEY_SEED ?? 1);
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const click = async (tab) => {
    const point = await tab.evaluate(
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
    if (point) await tab.mouse.click(point.x + point.width / 2, point.y + point.height / 2);
  };
  const guess = async (tab) => {
    const game = await tab.evaluate(() => document.querySelector("main")?.dataset.game);
    if (!game) return tab.evaluate((to) => (location.hash = `#/${to}`), pick(ROUTES));
    // Stray keys would otherwise spoil most guesses.
    for (let key = 0; key < 5; key++) await tab.keyboard.press("Backspace");
    await play(tab, pick(GUESSES[game]));
  };

  const otherPhone = await browser.newContext({ baseURL, timezoneId: "UTC" });
  otherPhone.on("weberror", (error) => problems.push(error.error().message));
  const phones = [context, otherPhone];
  // A long run should not sit out its whole time at a control that never comes.
  for (const phone of phones) phone.setDefaultTimeout(30_000);
  let now = Date.parse("2026-06-10T20:00Z");
  const setClocks = () => Promise.all(phones.map((phone) => phone.clock.setFixedTime(now)));
  await setClocks();
  const tabs = [page, await context.newPage(), await otherPhone.newPage()];
  for (const tab of tabs) await open(tab, "words/daily");

  const played = new Set();
  let [tab, isOffline] = [page, false];
  const setOffline = (wanted) => context.setOffline((isOffline = wanted));
  for (let step = 0; step < STEPS; step++) {
    if (random() < 0.15) tab = pick(tabs);
    const roll = random();
    if (roll < 0.15) await tab.keyboard.press(pick(KEYS));
    else if (roll < 0.6) await guess(tab);
    else if (roll < 0.85) await click(tab);
    else if (roll < 0.93) await tab.evaluate((to) => (location.hash = `#/${to}`), pick(ROUTES));
    else if (roll < 0.95) await setOffline(!isOffline);
    else if (roll < 0.97) await setClocks((now += pick([-30, 1, 5, 5, 24, 24]) * HOUR));
    else {
      await setOffline(false);
      const route = tab.url().split("#/")[1] ?? "";
      if (roll < 0.99) await restore(tab, await backUp(pick(tabs)));
      await tab.goto(`./#/${route}`);
      await tab.reload();
    }
    for (const made of guessesIn(await storedGames(tab))) played.add(made);
  }

  await setOffline(false);
  for (const tab of tabs) await expect(tab.locator("main.failure")).toHaveCount(0);
  for (const [from, to] of [
    [0, 2],
    [2, 0],
    [0, 2],
  ])
    await restore(tabs[to], await backUp(tabs[from]));
  for (const tab of [tabs[1], tabs[2]]) {
    const backup = JSON.parse(await backUp(tab));
    const saved = games([...backup.games, ...backup.open]);
    const kept = new Set(guessesIn(saved));
    expect([...played].filter((made) => !kept.has(made))).toEqual([]);
    for (const game of Object.keys(GUESSES)) {
      const over = saved.filter((it) => it.game === game && !it.challenge && isOver(it));
      // A game that was given up on one phone may have gone on further on the other.
      const goesOn = (given) => (it) =>
        it.identity === given.identity &&
        !isOver(it) &&
        given.guesses.length < it.guesses.length &&
        given.guesses.every((made) => it.guesses.includes(made));
      const counted = over.filter((it) => !it.quit || !saved.some(goesOn(it)));
      await open(tab, `stats/${game}`);
      await expect(stat(tab, "played")).toHaveText(
        `${new Set(counted.map((it) => it.identity)).size}`,
      );
    }
  }
  expect(played.size).toBeGreaterThan(STEPS / 20);
  expect(problems.splice(0).filter((text) => !text.includes("ERR_INTERNET"))).toEqual([]);
  await otherPhone.close();
});
