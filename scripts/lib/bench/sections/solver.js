// The solve command, natively and as wasm, beside two native solvers.

import { execFileSync } from "node:child_process";
import os from "node:os";
import path from "node:path";
import { figure, printTable, ratio } from "../report.js";
import { interleave } from "../sampling.js";

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {string[]} ours the arguments of the solve command
 * @property {string[]} [peer] the command line of the peer, if it was given
 * @property {boolean} [isSlow] whether it is run once, and not several times
 */

const ROUNDS = 3;
const NATIVE = [path.resolve("target/native/release/solve")];
const WASM = [
  process.execPath,
  path.resolve("scripts/lib/solve-host.js"),
  path.resolve("target/solve-wasm/solve.cjs"),
];

/**
 * Runs a command on one thread, and returns what it printed and the seconds of its whole process.
 * @param {string[]} commandLine
 */
export function run([command, ...parameters]) {
  const start = performance.now();
  const output = execFileSync(command, parameters, {
    cwd: os.tmpdir(),
    encoding: "utf8",
    env: { ...process.env, OMP_NUM_THREADS: "1" },
    stdio: "pipe",
  });
  return { output, seconds: (performance.now() - start) / 1000 };
}

/**
 * Returns the total on the solve command's last line.
 * @param {string} output
 */
export function totalIn(output) {
  return Number(/^total=(\d+)/m.exec(output)?.[1]);
}

/**
 * Returns the tasks on the classic word lists, if their folder was given.
 * @param {import("../options.js").Options} options
 * @returns {Task[]}
 */
function wordTasks({ lists, selby }) {
  if (!lists) return [];
  const [answers, guesses] = lists;
  /** @type {(name: string, ours: string[], theirs: string[]) => Task} */
  const task = (name, ours, theirs) => ({
    name,
    ours: ["words", "--answers", answers, "--guesses", guesses, "--opener", "salet", ...ours],
    peer: selby ? [selby, "-h", answers, "-a", guesses, "-w", "salet", ...theirs] : undefined,
  });
  return [
    task("Classic lists from SALET", [], ["-n8"]),
    task("The same, proven", ["--prove"], []),
    task("Hard mode, proven", ["--prove", "--hard"], ["-H"]),
  ];
}

/**
 * Returns the tasks that need no lists.
 * @param {import("../options.js").Options} options
 * @returns {Task[]}
 */
function otherTasks({ mmstrat }) {
  /** @type {(pegs: number, colours: number, ...more: string[]) => string[]} */
  const pegs = (pegs, colours, ...more) => [
    "pegs",
    "--pegs",
    `${pegs}`,
    "--colours",
    `${colours}`,
    ...more,
  ];
  /** @type {(rules: string) => string[] | undefined} */
  const peer = (rules) =>
    mmstrat ? [mmstrat, "-r", rules, "-s", "optimal", "-q", "-S"] : undefined;
  return [
    { name: "Pegs 3×6, proven", ours: pegs(3, 6, "--prove") },
    { name: "Pegs 4×6, proven", ours: pegs(4, 6, "--prove"), peer: peer("p4c6r") },
    { name: "Pegs 4×6 within five", ours: pegs(4, 6, "--prove", "--turns", "5") },
    { name: "Pegs 4×7, proven", ours: pegs(4, 7, "--prove"), peer: peer("p4c7r"), isSlow: true },
    { name: "Pegs 5×8", ours: pegs(5, 8), isSlow: true },
    { name: "Numbers 100", ours: ["numbers", "--max", "100"] },
    { name: "Numbers 1,000", ours: ["numbers", "--max", "1000"] },
  ];
}

/**
 * Times one task in each build and in its peer, checks that they agree, and returns its row.
 * @param {Task} task
 */
async function compare({ name, ours, peer, isSlow }) {
  const commands = [[...NATIVE, ...ours], [...WASM, ...ours], ...(peer ? [peer] : [])];
  let total = 0;
  const measure = async (/** @type {string[]} */ command) => {
    const { output, seconds } = run(command);
    total ||= totalIn(output);
    if (!output.includes(String(total))) throw new Error(`${name}: expected ${total} in ${output}`);
    return { seconds };
  };
  const samples = await (isSlow
    ? Promise.all(commands.map(measure))
    : interleave(commands, ROUNDS, measure));
  const [native, wasm, theirs] = samples.map(({ seconds }) => seconds);
  const beside = peer
    ? [figure(theirs, 2), ratio(native, theirs), ratio(wasm, theirs)]
    : ["", "", ""];
  return [name, figure(total), figure(native, 2), figure(wasm, 2), ...beside];
}

/**
 * Prints the total and the seconds of each task.
 * @param {import("../main.js").Bench} bench
 */
export async function solver(bench) {
  // Solving a tiny game builds each edition of the command.
  for (const edition of [[], ["--wasm"]])
    run([path.resolve("scripts/solve"), "numbers", ...edition]);
  if (!bench.lists) console.log("Give --lists FOLDER to solve the classic word lists too.");
  const rows = [];
  for (const task of [...wordTasks(bench), ...otherTasks(bench)]) {
    if (task.name.includes(bench.task)) rows.push(await compare(task));
  }
  printTable(
    ["Task", "Total", "Native, s", "Wasm, s", "Peer, s", "Native ÷ peer", "Wasm ÷ peer"],
    rows,
  );
}

/** The two guesses of a hint in Words, each with the options that make the solve command play it. */
export const PICKS = /** @type {const} */ ([
  ["sharpest", []],
  ["everyday", ["--everyday"]],
]);
