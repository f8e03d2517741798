// Whether one tab grows as it plays game after game.

import { serve } from "../../server.js";
import { newProfile } from "../browser.js";
import { joinGame } from "../player.js";
import { figure, printTable } from "../report.js";

const CHECKPOINTS = [100, 1_000];
/** Enough guesses to end each game at its default size. */
const GUESSES = {
  words: ["crane", "moist", "build", "foggy", "whelp", "those"],
  pegs: ["0011", "2233", "4455", "0123", "1234", "2345", "3450", "4501", "5012", "0000"],
  numbers: ["5", "15", "25", "35", "45", "55", "65", "75", "85", "95"],
};

/**
 * Plays the nth game to its end and starts another. The games take turns.
 * @param {Awaited<ReturnType<typeof joinGame>>} player
 * @param {number} n
 */
function playGame(player, n) {
  const games = Object.entries(GUESSES);
  return player.evaluate(
    async ({ open, type, press, click }, [game, guesses]) => {
      await open(`#/${game}`, `main[data-game=${game}]`);
      for (const guess of guesses) {
        // A code counts colours from 0, and the keys count them from 1.
        type(game === "pegs" ? String(Number(guess) + 1111) : guess);
        await press("Enter", `.guess[data-guess="${guess}"]`);
        if (document.querySelector("#secret")) break;
      }
      await click("New game", "main[data-status=started]");
    },
    games[n % games.length],
  );
}

/** Runs in the page, and keeps the app's memory in `wasmMemory`. */
function keepWasmMemory() {
  const { instantiate } = WebAssembly;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<unknown>} */
  const watched = async (module, imports) => {
    const instance = await instantiate(module, imports);
    Object.assign(window, { wasmMemory: instance.exports.memory });
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: watched });
}

/**
 * Prints what a tab holds at each checkpoint, after collecting its garbage.
 * @param {import("../main.js").Bench} bench
 */
export async function memory({ browser, dist }) {
  const site = await serve(dist);
  const profile = await newProfile(browser);
  const page = await profile.newPage();
  await page.addInitScript(keepWasmMemory);
  await page.goto(`${site.url}#/numbers`);
  const player = await joinGame(page);
  const session = await profile.newCDPSession(page);
  const rows = [];
  let played = 0;
  for (const checkpoint of CHECKPOINTS) {
    while (played < checkpoint) await playGame(player, played++);
    // Removed elements are let go only after a frame.
    await player.evaluate(({ frame }) => frame().then(frame));
    await session.send("HeapProfiler.collectGarbage");
    const wasm = Number(await page.evaluate("wasmMemory.buffer.byteLength"));
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    rows.push([played, usedSize / 1000, wasm / 1000, nodes].map((value) => figure(value)));
  }
  await profile.close();
  site.close();
  printTable(["Games played", "JS heap, KB", "Wasm memory, KB", "DOM nodes"], rows);
}
