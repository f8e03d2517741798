// What the player sees in place of a blank page.

/** Settles once the page has been read. */
export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * Replaces the page with a message and a way to reload.
 * @param {"download" | "no-wasm" | "on-disk" | "crash"} kind
 */
export async function fail(kind) {
  await parsed;
  if (document.querySelector("main.failure")) return;
  const main = Object.assign(document.createElement("main"), { className: "failure" });
  const reload = Object.assign(document.createElement("button"), { className: "primary" });
  const cause = document.createElement("p");
  const heading = document.createElement("h1");
  heading.textContent = SITE.failures.heading;
  cause.setAttribute("role", "alert");
  cause.textContent = SITE.failures[kind];
  reload.textContent = SITE.failures.reload;
  reload.onclick = () => location.reload();
  main.append(heading, cause, reload);
  document.body.replaceChildren(main);
  reload.focus();
}
