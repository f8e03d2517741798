// Reads the command line and the environment.

import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";

/**
 * @typedef {object} Options
 * @property {string[]} sections the sections to run
 * @property {string} dist the folder of the built site
 * @property {{ name: string, folder: string }[]} webPeers other word games to time beside it
 * @property {string[]} [lists] the files of the classic answers and guesses
 * @property {string} [selby] the built program of alex1770/wordle
 * @property {string} [mmstrat] the built program of widmaN/mastermind-strategy
 * @property {string} task what the name of a task of the load, the solver or the boards must hold for it to be run
 * @property {number} games how many games of each kind the coach is timed on
 */

const USAGE =
  "[--web-peer NAME=FOLDER]... [--lists FOLDER] [--selby PATH] [--mmstrat PATH] [--task TEXT] [--games N]";
const CLASSIC_LISTS = ["answers-2315.txt", "guesses-12972.txt"];

/**
 * Returns the full path of a file that the user named, which must exist.
 * @param {string[]} parts
 */
function existingFile(...parts) {
  const file = path.resolve(process.env.HUNCH_CALLED_FROM ?? ".", ...parts);
  if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
  throw new Error(`There is no file ${file}.`);
}

/**
 * Returns the full path of a folder that the user named, which must hold a built site.
 * @param {string} given
 */
function siteFolder(given) {
  const folder = path.resolve(process.env.HUNCH_CALLED_FROM ?? ".", given);
  if (fs.existsSync(path.join(folder, "index.html"))) return folder;
  throw new Error(`There is no index.html in ${folder}.`);
}

/**
 * Splits an option's value into its name and its path.
 * @param {string} text
 */
function namedPath(text) {
  const [, name, where] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name) throw new Error(`Expected NAME=FOLDER, not "${text}".`);
  return [name, where];
}

/**
 * Returns the options, or ends the process with what is wrong with them.
 * @param {string[]} known the name of every section
 * @returns {Options}
 */
export function readOptions(known) {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        "web-peer": { type: "string", multiple: true },
        lists: { type: "string" },
        selby: { type: "string" },
        mmstrat: { type: "string" },
        task: { type: "string", default: "" },
        games: { type: "string", default: "60" },
      },
    });
    const unknown = positionals.find((name) => !known.includes(name));
    if (unknown !== undefined) throw new Error(`There is no section called "${unknown}".`);
    const { lists, selby, mmstrat, games } = values;
    if (!/^[1-9]\d*$/.test(games)) throw new Error(`--games needs a count, not "${games}".`);
    return {
      lists: lists ? CLASSIC_LISTS.map((name) => existingFile(lists, name)) : undefined,
      selby: selby && existingFile(selby),
      mmstrat: mmstrat && existingFile(mmstrat),
      task: values.task,
      games: Number(games),
      sections: positionals.length > 0 ? positionals : known,
      dist: siteFolder(process.env.HUNCH_DIST || path.resolve("dist")),
      webPeers: (values["web-peer"] ?? [])
        .map(namedPath)
        .map(([name, folder]) => ({ name, folder: siteFolder(folder) })),
    };
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    console.error(`Usage: scripts/bench [${known.join("|")}]... ${USAGE}`);
    process.exit(2);
  }
}
