// What is pressed under the screen reader, and what it must then say.

/**
 * Each step is some keys, by xdotool's names, and then the phrases that must be heard.
 * @typedef {{ route: string, steps: string[][] }} Play
 */

/** @type {(game: string, query: string) => string} Returns the route of one exact puzzle. */
const puzzle = (game, query) => `${game}/puzzle/${Buffer.from(`${query};`).toString("base64url")}`;
/** @type {(guess: string) => string} Returns the keys that play a guess. */
const guess = (guess) => `${[...guess].join(" ")} Return`;

/** @type {Record<string, Play>} */
export const PLAYS = {
  words: {
    route: puzzle("words", "secret=those"),
    steps: [
      [guess("crane"), "CRANE: C wrong, R wrong, A wrong, N wrong, E correct", "5 guesses left"],
      [guess("qqqqq"), "QQQQQ is not in the word list"],
      [`ctrl+a BackSpace ${guess("slate")}`, "S misplaced"],
      ["question", "Still to place: S and T", "Ruled out: A, C, L, N and R"],
      ["t h o s dead_acute e Return", "Excellent heading"],
      ["Down Down Down Down", "the ones over there", "Skill"],
      ["Tab", "Review"],
      ["Return", "Words review heading"],
      ["h h h h", "Guess by guess"],
      ["Down Down Down Down", "CRANE: C wrong"],
    ],
  },
  hint: {
    route: puzzle("words", "secret=those"),
    steps: [
      [`${guess("crane")} Tab Tab`, "Hint"],
      ["Return", "usual answers", "Worth testing"],
      ["Tab Tab Tab Tab Tab Tab Return", "Best guess: "],
      [`Escape ${guess("slate")}`, "SLATE: S misplaced"],
      ["Tab Tab Tab Return", "Give up and see the answer?"],
      ["Tab Return", "The word was THOSE"],
    ],
  },
  pegs: {
    route: puzzle("pegs", "secret=0123"),
    steps: [
      [guess("1122"), "red, red, yellow, yellow: 1 black and 1 white"],
      ["question", "Closest so far"],
      ["1 2 Left", "Cursor on place 2"],
      [guess("234"), "Cracked in 2 guesses"],
    ],
  },
  numbers: {
    route: puzzle("numbers", "secret=62"),
    steps: [
      [guess("50"), "50 is too low"],
      ["question", "Possible: 51 to 100"],
      [guess("62"), "62 is correct"],
    ],
  },
  boards: {
    route: puzzle("words", "secrets=those.crane&turns=3"),
    steps: [
      [guess("slate"), "Board 1. SLATE: S misplaced", "Board 2. SLATE: S wrong"],
      ["Next", "Board 2. Known: empty, empty, A, empty, E"],
      [guess("crane"), "Board 2 solved"],
      ["question", "Boards still open: 1"],
      [guess("build"), "Out of guesses"],
      ["Down Down Down Down", "Board 1, missed", "THOSE"],
    ],
  },
  assistant: {
    route: "words/assistant",
    steps: [
      [guess("crane"), "CRANE: C wrong"],
      ["shift+Tab shift+Tab Return", "E misplaced"],
    ],
  },
  "coach-guesses": {
    route: "numbers/yours",
    steps: [
      ["Tab", "Mine is lower"],
      ["Return", "Is it 25?"],
      ["Tab Tab Return", "Is it 37?"],
    ],
  },
  explore: {
    route: `words/review/${Buffer.from("secret=moist&guesses=crane.light.moist;").toString("base64url")}`,
    steps: [
      ["h h h h b", "Explore", "collapsed"],
      ["Return Tab Return", "Before: 3,137 words"],
      ["shift+Tab Tab Return Tab Tab", "Number 1.", "Leaves about"],
      ["Tab Tab Tab Tab Tab", "What about", "Focus mode"],
      [guess("fuzzy"), "FUZZY: F wrong", "Left"],
    ],
  },
  run: {
    route: "words/run",
    steps: [
      [guess("xylyl"), "Your rating", "2 lives left", "The coach plays"],
      ["Return", "Find the"],
      [guess("xylyl"), "1 life left"],
    ],
  },
  train: {
    route: "train",
    steps: [
      ["h h h Down", "Puzzle rating", "1000"],
      ["b Return", "Your guess entry", "Focus mode", "3 lives left. Score 0"],
    ],
  },
  friends: {
    route: "friends",
    steps: [
      ["Tab", "Paste a link"],
      ["h i Tab Return", "There is no Hunch link"],
    ],
  },
  record: {
    route: "record",
    steps: [
      ["Tab", "Games played"],
      ["5 Tab 9 Return", "more games won (9) than played (5)"],
    ],
  },
  today: {
    route: "today",
    steps: [
      ["Tab Tab", "Pegs", "No streak"],
      ["Return", "Your guess", "Daily"],
      [guess("1122"), "black and"],
    ],
  },
  workout: {
    route: "today",
    steps: [
      ["Tab Tab Tab Tab Tab Tab", "Puzzles and progress.", "whether you are improving"],
      ["shift+Tab shift+Tab", "Workout", "your own mistakes first"],
      ["Return", "Your guess", "Focus mode"],
    ],
  },
};
