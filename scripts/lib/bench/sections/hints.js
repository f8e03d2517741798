// How near the page's hints come to the best plan that the solve command finds.

import fs from "node:fs";
import path from "node:path";
import { figure, printTable } from "../report.js";
import { PICKS, run, totalIn } from "./solver.js";

/**
 * Prints how many answers of each list the assistant finds within six guesses.
 * @param {string[]} files
 */
function assistant(files) {
  const rows = files.map((file) => {
    const solve = [path.resolve("scripts/solve"), "words", "--assistant", path.resolve(file)];
    const cells = PICKS.flatMap(([, options]) => {
      const { output } = run([...solve, ...options]);
      const [solved, all] = (/solved=(\d+) of=(\d+)/.exec(output) ?? []).slice(1).map(Number);
      return [`${figure(solved)} of ${figure(all)}`, figure(totalIn(output) / solved, 2)];
    });
    return [path.basename(file), ...cells];
  });
  printTable(
    ["The assistant on", ...PICKS.flatMap(([pick]) => [`Solved, ${pick}`, "Guesses a win"])],
    rows,
  );
}

/**
 * Prints the average guesses over every secret, by the hints and by a far longer search.
 * @param {import("../main.js").Bench} bench
 */
export async function hints({ lists }) {
  const secrets = fs.readFileSync("assets/words/secrets-5.txt", "utf8").trim().split("\n").length;
  const games = [
    { name: "Words", secrets, game: ["words"], effort: ["--width", "100"] },
    {
      name: "Words, everyday",
      secrets,
      game: ["words"],
      hints: ["--everyday"],
      effort: ["--width", "100"],
    },
    { name: "Words, hard", secrets, game: ["words", "--hard"], effort: ["--width", "100"] },
    { name: "Pegs 4×6", secrets: 6 ** 4, game: ["pegs"], effort: ["--prove"] },
  ];
  const rows = games.map(({ name, secrets, game, hints = ["--hints"], effort }) => {
    const [followed, best] = [hints, effort].map((options) =>
      totalIn(run([path.resolve("scripts/solve"), ...game, ...options]).output),
    );
    const both = [followed, best].map(
      (total) => `${figure(total / secrets, 4)} (${figure(total)})`,
    );
    return [name, ...both, `${figure((followed / best - 1) * 100, 3)}%`];
  });
  printTable(["Average guesses (total)", "Following the hints", "Best found", "Excess"], rows);
  const ours = ["secrets-5", "likely-5", "forms-5"].map((name) => `assets/words/${name}.txt`);
  assistant([...(lists?.slice(0, 1) ?? []), ...ours]);
}
