// Runs Orca on the present display with no sound, and hands over what it says.

import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** Orca is taken to have finished once its log has had nothing new for so many milliseconds. */
const SILENCE = 900;
/** The most milliseconds that it is given to finish. */
const PATIENCE = 15_000;

/** Returns a home folder whose settings send speech to no sound card. */
function silentHome() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-orca-"));
  const settings = path.join(home, ".config/speech-dispatcher");
  fs.cpSync("/etc/speech-dispatcher", settings, { recursive: true, dereference: true });
  fs.appendFileSync(path.join(settings, "speechd.conf"), '\nAudioOutputMethod "libao"\n');
  fs.writeFileSync(path.join(home, ".libao"), "default_driver=null\n");
  return home;
}

/** Starts Orca, and returns the environment for a browser, and the ways to hear it and to stop it. */
export async function startOrca() {
  const home = silentHome();
  const own = { HOME: home, XDG_RUNTIME_DIR: home, ACCESSIBILITY_ENABLED: "1" };
  // Orca needs the system's Python, and not one that comes earlier on the user's path.
  const env = { ...process.env, ...own, PATH: "/usr/bin:/bin" };
  /** @type {import("node:child_process").ChildProcess[]} */
  const running = [];
  /** @type {(program: string, ...args: string[]) => import("node:stream").Readable} */
  const run = (program, ...args) => {
    const child = spawn(program, args, { env, detached: true, stdio: ["pipe", "pipe", "ignore"] });
    running.push(child);
    return child.stdout;
  };
  run("/usr/libexec/at-spi-bus-launcher", "--launch-immediately").resume();
  run("speech-dispatcher", "--run-single", "--timeout", "0").resume();
  await pause(2000);

  let [log, loggedAt] = ["", Date.now()];
  // Its log comes line by line only on a terminal, which `script` gives it.
  const output = run("script", "--quiet", "--command", "orca --debug-file /dev/tty", "/dev/null");
  output.setEncoding("utf8").on("data", (text) => ([log, loggedAt] = [log + text, Date.now()]));

  /** Waits until Orca has finished, and returns each thing that it has said since the last time. */
  const hear = async () => {
    const start = Date.now();
    while (Date.now() - Math.max(start, loggedAt) < SILENCE && Date.now() - start < PATIENCE) {
      await pause(100);
    }
    const spoken = [...log.matchAll(/SPEECH OUTPUT: '(.*)' *(?:\{|voice=)/g)];
    log = "";
    return spoken.map(([, words]) => words.trim());
  };
  const stop = () => {
    for (const { pid } of running) if (pid) process.kill(-pid, "SIGKILL");
    fs.rmSync(home, { recursive: true, force: true });
  };
  await pause(4000);
  return { env, hear, stop };
}
