// How many turns the coach takes on several boards: in Words beside greedy play, and in Pegs beside
// the limit.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { greedyPlayer } from "../greedy.js";
import { figure, printTable } from "../report.js";
import { everyCode, seededDraws } from "../seeded.js";
import { PICKS, run } from "./solver.js";

const GAMES = 1000;
/** On two boards the players differ so little that it takes more games to tell them apart. */
const GAMES_ON_TWO = 10_000;
/** Each preset of Pegs: its name, its pegs, its colours, and whether they may repeat. */
const PRESETS = /** @type {const} */ ([
  ["3×6", 3, 6, true],
  ["4×6", 4, 6, true],
  ["4×8", 4, 8, true],
  ["5×8", 5, 8, true],
  ["Bulls and Cows", 4, 10, false],
]);

/**
 * Plays some games by the page's hints. Returns the turns of each, and how many were lost.
 * @param {string[]} game the solve command's arguments
 * @param {string[][]} games
 */
function coached(game, games) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  const [file, tree] = ["games", "tree"].map((name) => path.join(folder, name));
  try {
    fs.writeFileSync(file, games.map((secrets) => secrets.join(" ")).join("\n"));
    const { output } = run([
      path.resolve("scripts/solve"),
      ...game,
      "--games",
      file,
      "--tree",
      tree,
    ]);
    const lines = fs.readFileSync(tree, "utf8").trim().split("\n");
    const lost = Number(/ lost=(\d+)/.exec(output)?.[1]);
    return { turns: lines.map((line) => line.split(" ").length), lost };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/**
 * Returns the mean of some values.
 * @param {number[]} values
 */
function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * Returns the standard error of the mean of some values.
 * @param {number[]} values
 */
function standardError(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

/**
 * Prints the turns of the coach and of greedy play over the same games.
 * @param {string[]} lists the files of the answers and the guesses
 */
function words(lists) {
  const [answers, accepted] = lists.map((file) =>
    fs.readFileSync(file, "utf8").trim().split(/\s+/),
  );
  const greedy = greedyPlayer(answers, accepted);
  const solve = ["words", "--answers", lists[0], "--guesses", lists[1]];
  const rows = [2, 4, 8].flatMap((boards) => {
    const games = seededDraws(answers, boards, boards === 2 ? GAMES_ON_TWO : GAMES);
    const theirs = games.map(greedy);
    return PICKS.map(([pick, options]) => {
      const { turns, lost } = coached([...solve, ...options], games);
      const saved = theirs.map((taken, game) => taken - turns[game]);
      return [
        `${boards} boards, ${pick}`,
        figure(mean(theirs), 3),
        figure(mean(turns), 3),
        `${figure(mean(saved), 3)} ± ${figure(standardError(saved), 3)}`,
        `${figure((100 * mean(saved)) / mean(theirs), 1)}%`,
        figure(lost),
      ];
    });
  });
  printTable(["Words", "Greedy", "Coach", "Turns saved", "Saved", "Games lost"], rows);
}

/** Prints the turns of the coach in each preset of Pegs. */
function pegs() {
  const rows = PRESETS.map(([name, length, colours, repeats]) => {
    const codes = everyCode(length, colours).filter((it) => repeats || new Set(it).size === length);
    const game = ["pegs", "--pegs", `${length}`, "--colours", `${colours}`];
    const cells = [2, 4].flatMap((boards) => {
      const games = seededDraws(codes, boards, GAMES);
      const { turns, lost } = coached(repeats ? game : [...game, "--no-repeats"], games);
      return [figure(mean(turns), 2), figure(Math.max(...turns)), figure(lost)];
    });
    return [name, ...cells];
  });
  printTable(["Pegs", "2 boards", "Most", "Lost", "4 boards", "Most", "Lost"], rows);
}

/**
 * Prints the average turns on several boards.
 * @param {import("../main.js").Bench} bench
 */
export async function boards({ lists, task }) {
  if (!lists) console.log("Give --lists FOLDER to play the classic word lists too.");
  else if ("Words".includes(task)) words(lists);
  if ("Pegs".includes(task)) pegs();
}
