// What the player sees in place of a blank page.

import { announcement, element, reloadButton } from "./element.js";
import { shell, translated } from "./languages.js";
import { parsed } from "./parsed.js";

/**
 * Replaces the page with a message and a way to reload.
 * @param {"download" | "no-wasm" | "on-disk" | "crash"} kind
 */
export async function fail(kind) {
  await Promise.all([parsed, translated]);
  if (document.querySelector("main.failure")) return;
  const reload = reloadButton("primary", shell.failures.reload);
  const heading = element("h1", "", shell.failures.heading);
  const cause = announcement("alert", "", shell.failures[kind]);
  document.body.replaceChildren(element("main", "failure", heading, cause, reload));
  reload.focus();
}
