// How near the page's hints come to the best plan that the solve command finds.

import fs from "node:fs";
import path from "node:path";
import { figure, printTable } from "../report.js";
import { run, totalIn } from "./solver.js";

/** Prints the average guesses over every secret, by the hints and by a far longer search. */
export async function hints() {
  const secrets = fs.readFileSync("assets/words/secrets-5.txt", "utf8").trim().split("\n").length;
  const games = [
    { name: "Words", secrets, game: ["words"], effort: ["--width", "100"] },
    { name: "Words, hard", secrets, game: ["words", "--hard"], effort: ["--width", "100"] },
    { name: "Pegs 4×6", secrets: 6 ** 4, game: ["pegs"], effort: ["--prove"] },
  ];
  const rows = games.map(({ name, secrets, game, effort }) => {
    const [followed, best] = [["--hints"], effort].map((options) =>
      totalIn(run([path.resolve("scripts/solve"), ...game, ...options]).output),
    );
    const both = [followed, best].map(
      (total) => `${figure(total / secrets, 4)} (${figure(total)})`,
    );
    return [name, ...both, `${figure((followed / best - 1) * 100, 3)}%`];
  });
  printTable(["Average guesses (total)", "Following the hints", "Best found", "Excess"], rows);
}
