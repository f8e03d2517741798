// Every screen, and the steps that lead to it, for the checks that are made of them all. The steps do
// not depend on the page's language.

import { endDoubleTap, externalReview, open, play, puzzle, store } from "./support.js";

const MISSES = ["slate", "crony", "build", "jumpy", "vixen"];
const FOUR = "secrets=those.crane.light.party";
const EIGHT = `${FOUR}.pound.abbey.mirth.wedge`;
const LONG = "secrets=information.development.environment.performance";

/** Returns the steps that open a route, play some guesses, and then do anything more. */
const at =
  (route, guesses = [], ...more) =>
  async (page) => {
    await open(page, route);
    await play(page, ...guesses);
    for (const step of more) await step(page);
  };
const press = (selector) => (page) => page.locator(selector).last().click();
const until = (selector) => (page) => page.locator(selector).first().waitFor();
const write = (text) => (page) => page.locator("textarea").fill(text);
const unfold = (page) =>
  page.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
const hint = [press(".hint"), until("#remaining"), press(".coach .buttons button")];
const scored = until(".score[data-score]");
const reviewed = [until("#review[data-done=true]"), unfold];

/** Returns the steps that store some friends, a class and a reply, and then take some other steps. */
const withFriends = (show) => async (page) => {
  await open(page, "credits");
  const today = new Date(await page.evaluate(() => Date.now())).toISOString().slice(0, 10);
  const [month, day] = [today.slice(0, 7), Number(today.slice(8))];
  const set = Buffer.from("name=Week 3&secrets=island.because.information.friend.people;");
  const items = {
    "hunch:set:5e7": `v=5&day=${today}&role=teacher&game=words&set=${set.toString("base64url")}`,
    "hunch:open:words:secret=wedge&id=5": `v=1&game=words&id=5&day=${today}&at=5&challenge=1&from=player&secret=wedge;`,
  };
  ["Sam", "Sam", "W".repeat(24), "Grandpa Joe"].forEach((name, index) => {
    const [id, taken] = [index + 1, index + 2];
    items[`hunch:friend:${id}`] = `v=5&name=${name}&by=${id}`;
    items[`hunch:results:${month}:${id}`] = [
      "v=5",
      `${day} words ${taken} 8${id} - ${["hard hinted late", "", "", ""][index]}`,
      `${day} words:4 - - -`,
      `${day} numbers ${taken} 100 ${[1, 2, 3, 4].slice(0, taken - 1).join(".")}`,
    ].join("\n");
    items[`hunch:pupil:5e7:${id}`] = `v=5&name=${name}&by=${id}&scores=${taken}.x.6h.-.1`;
    items[`hunch:link:words:5:${id}`] =
      `v=5&game=words&day=${today}&secret=wedge&id=5&name=${name}&by=${id}&guesses=crane.wedge;`;
  });
  await store(page, items);
  await show(page);
};

/** Returns the steps that store some weeks of training, and then take some other steps. */
const withTraining = (show) => async (page) => {
  await open(page, "credits");
  const now = await page.evaluate(() => Date.now());
  const day = (ago) => new Date(now - ago * 864e5).toISOString().slice(0, 10);
  const items = { "hunch:workouts": `v=5\n${day(0)} 11011` };
  for (let count = 0; count < 60; count++) {
    const [date, difficulty] = [day((59 - count) >> 2), 850 + count * 9];
    const key = `hunch:rated:words:${date.slice(0, 7)}`;
    const line = `${date} ${count + 1} ${count} ${difficulty} ${count % 4 === 2 ? "-" : "+"}`;
    items[key] = `${items[key] ?? "v=5"}\n${line}`;
  }
  items["hunch:runs:words"] = [
    "v=5",
    `id=1&day=${day(3)}&lang=en&passes=110100`,
    `id=2&day=${day(0)}&lang=en&passes=11111011111011110`,
  ].join("\n");
  await store(page, items);
  await show(page);
};
const explored = (turn) => [
  (page) => page.locator(".left [aria-expanded]").nth(turn).click(),
  until("[data-alternative]"),
  endDoubleTap,
  press("[data-alternative] button"),
  until("#what-if"),
  endDoubleTap,
  (page) => page.locator(".explorer > .buttons [aria-expanded]").first().click(),
  until(".fitting"),
];

/** The screens on which a player questions the coach, trains or sees their progress. */
export const TRAINING = {
  explored: at(
    externalReview("words", "secret=moist&guesses=adieu.light.moist"),
    [],
    ...reviewed,
    ...explored(1),
  ),
  "explored-pegs": at(
    externalReview("pegs", "secret=1234&guesses=0011.2213.1234"),
    [],
    ...reviewed,
    ...explored(1),
  ),
  "second-guesses": at(
    externalReview("words", "secret=moist&guesses=slate.moist"),
    [],
    until("#review[data-done=true]"),
    (page) => page.locator(".left [aria-expanded]").first().click(),
    endDoubleTap,
    press(".explorer > .buttons [aria-expanded]"),
    until(".second-guesses li:nth-child(12)"),
  ),
  proved: at(
    puzzle("pegs", "secret=0123&id=7"),
    ["1122", "5566"],
    press(".hint"),
    endDoubleTap,
    (page) => page.locator(".coach .buttons button").first().click(),
    until(".proved"),
  ),
  answered: at(
    "words/practice",
    [],
    until("#drill summary"),
    (page) => play(page, "hotel"),
    until("#drill [data-grade]"),
  ),
  train: withTraining(at("train")),
  "run-over": withTraining(at("words/run")),
  "workout-over": withTraining(at("train/workout")),
  "today-trained": withTraining(at("today")),
};

/** The screens about other people, other devices and other games. */
export const SOCIAL = {
  "no-friends": at("friends"),
  friends: withFriends(at("friends", [], unfold)),
  friend: withFriends(at("friends/3", [], unfold)),
  replies: withFriends(at("words/game/5/replies")),
  class: withFriends(at("class/5e7")),
  "today-with-friends": withFriends(at("today", [], unfold)),
  transfer: at("transfer"),
  offer: async (page) => {
    await open(page, "transfer");
    await open(page, (await page.locator("#transfer").getAttribute("data-link")).split("#/")[1]);
  },
  record: at("record"),
};

/** The boards that take a guess. */
export const BOARDS = {
  daily: at("words/daily"),
  practice: at("words"),
  words: at(puzzle("words", "secret=those&rule=strict&turns=12"), ["build"]),
  "last-guess": at(puzzle("words", "secret=those"), MISSES),
  "long-word": at(puzzle("words", "secret=information"), ["development"]),
  pegs: at(puzzle("pegs", "secret=0123"), ["1122", "3456"]),
  "large-pegs": at(puzzle("pegs", "secret=012345&colours=10"), ["111111", "222222", "654321"]),
  numbers: at(puzzle("numbers", "secret=999062&max=1000000"), [500000, 750000, 875000]),
  liar: at(puzzle("numbers", "secret=47&mode=liar&lie=5"), [50, 25, 37, 43, 46]),
  adversary: at(puzzle("words", "mode=adversary"), ["slate"], until("[data-clue]")),
  riddle: at(puzzle("words", "mode=riddle&secret=those&given=tacky.chomp.unfed.build")),
  "two-boards": at(puzzle("words", "secrets=those.crane"), ["slate"]),
  "four-boards": at(puzzle("words", FOUR), ["slate", "crony", "crane"]),
  "eight-boards": at(puzzle("words", EIGHT), ["slate", "crony", "crane", "build"]),
  "long-boards": at(puzzle("words", LONG), ["temperature"]),
  "peg-boards": at(puzzle("pegs", "secrets=0123.5544.1010.2345"), ["1122", "1234"]),
  drill: at("words/practice", [], until("#drill summary")),
  run: at("pegs/run", [], until("#drill summary")),
  assistant: at("words/assistant", ["slate"]),
  "pass-the-phone": at("pegs/pass", ["1234"]),
  compose: at("words/compose"),
};

/** The cards at the end of a game. */
export const RESULTS = {
  won: at(puzzle("words", "secret=crony"), ["slate", "fuzzy", "crony"], scored),
  lost: at(puzzle("words", "secret=wedge"), [...MISSES, "waltz"], scored),
  "lost-digits": at(puzzle("pegs", "secret=0123&colours=10&repeats=0&digits=1&turns=1"), ["1256"]),
  "won-pegs": at(puzzle("pegs", "secret=0124"), ["1122", "3456", "1235"], scored),
  "won-boards": at(puzzle("words", `${FOUR}&id=1`), ["slate", ...FOUR.slice(8).split(".")]),
  "lost-boards": at(puzzle("words", `${EIGHT}&turns=7`), [...MISSES, "those", "crane"]),
  "solved-riddle": at(puzzle("words", "mode=riddle&secret=those&given=tacky.chomp"), ["those"]),
  "daily-won": async (page) => {
    await at("numbers/daily")(page);
    for (let [low, high] = [1, 1000]; !(await page.locator("#result").count());) {
      const guess = (low + high) >> 1;
      await play(page, guess);
      const clue = await page.locator(`[data-guess="${guess}"]`).getAttribute("data-clue");
      [low, high] = clue === "low" ? [guess + 1, high] : [low, guess - 1];
    }
    await scored(page);
  },
  "daily-lost": at("words/daily/2026-03-09", [...MISSES, "waltz"], scored),
};

/** All the rest. Some show the results above, if those have been played. */
export const PAGES = {
  hint: at(puzzle("words", "secret=moist"), ["crane"], ...hint, until("#hint")),
  "coach-guesses": at("words/yours", [], until("[data-asked]")),
  "coach-guesses-pegs": at("pegs/yours", [], until("[data-asked]")),
  today: at("today", [], unfold),
  statistics: at("stats/numbers", [], unfold),
  calendar: at("words/calendar"),
  settings: at("settings"),
  review: at(externalReview("words", "secret=boats&guesses=crane.toads.boats"), [], ...reviewed),
  "review-pegs": at(externalReview("pegs", "secret=1234&guesses=0000.1234"), [], ...reviewed),
  "review-boards": at(
    externalReview("words", "secrets=those.crane&guesses=slate.crane.those"),
    [],
    ...reviewed,
  ),
  "pasted-game": at("words/review", [], write("crane moist those"), unfold),
  "word-set": at("words/set", [], write("Week 3\nisland\nbecuase\ncat")),
  ...SOCIAL,
  credits: at("credits", [], until(".credits")),
  "bad-link": at("x".repeat(200)),
  sheet: at("pegs", [], press(".chip.options"), unfold),
};
