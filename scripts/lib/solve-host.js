// Runs the wasm build of the solve command. Usage: node solve-host.js MODULE ARGUMENT...

import fs from "node:fs";
import { createRequire } from "node:module";

const host = {
  commandLine: () => process.argv.slice(3),
  seconds: () => performance.now() / 1000,
  read: fs.readFileSync,
  write: fs.writeFileSync,
  progress: console.error,
  /** @type {(line: string, status: number) => void} */
  finish(line, status) {
    (status ? console.error : console.log)(line);
    process.exitCode = status;
  },
};
Object.assign(globalThis, { host });
createRequire(import.meta.url)(process.argv[2]);
