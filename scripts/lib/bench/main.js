// Runs the sections that the command line names, or all of them.

import os from "node:os";
import { launch } from "./browser.js";
import { readOptions } from "./options.js";
import { boards } from "./sections/boards.js";
import { coach } from "./sections/coach.js";
import { hints } from "./sections/hints.js";
import { history } from "./sections/history.js";
import { imports } from "./sections/imports.js";
import { load } from "./sections/load.js";
import { memory } from "./sections/memory.js";
import { modes } from "./sections/modes.js";
import { size } from "./sections/size.js";
import { solver } from "./sections/solver.js";
import { training } from "./sections/training.js";

/**
 * What every section is given.
 * @typedef {import("./options.js").Options & { browser: import("./browser.js").Browser }} Bench
 */

/**
 * Every section, in the order of a full run. Each prints its own tables.
 * @type {Record<string, (bench: Bench) => Promise<void>>}
 */
const SECTIONS = {
  size,
  load,
  history,
  imports,
  memory,
  solver,
  hints,
  coach,
  training,
  modes,
  boards,
};

const options = readOptions(Object.keys(SECTIONS));
const browser = await launch();
try {
  const machine = `${os.cpus()[0]?.model ?? os.arch()}, ${os.availableParallelism()} cores`;
  console.log(`${machine}, Chromium ${browser.version()}`);
  for (const name of options.sections) {
    console.log(`\n## ${name}`);
    await SECTIONS[name]({ ...options, browser });
  }
} finally {
  await browser.close();
}
