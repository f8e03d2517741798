// Runs the functions of the scripts in Bash.

import { spawnSync } from "node:child_process";

/** Runs some Bash after `setup.sh`, with some more variables, and returns its status and output. */
export const afterSetup = (script, variables) =>
  spawnSync("bash", ["-c", `source scripts/lib/setup.sh; ${script}`], {
    encoding: "utf8",
    env: { ...process.env, ...variables },
  });
