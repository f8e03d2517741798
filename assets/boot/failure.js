// What the player sees in place of a blank page.

/** Settles once the page has been read. */
export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * Replaces the page with a message and a way to reload.
 * @param {string} message
 */
export async function fail(message) {
  await parsed;
  if (document.querySelector("main.failure")) return;
  const main = Object.assign(document.createElement("main"), { className: "failure" });
  const reload = Object.assign(document.createElement("button"), { className: "primary" });
  const cause = document.createElement("p");
  const heading = document.createElement("h1");
  heading.textContent = "Hunch has stopped";
  cause.setAttribute("role", "alert");
  cause.textContent = message;
  reload.textContent = "Reload";
  reload.onclick = () => location.reload();
  main.append(heading, cause, reload);
  document.body.replaceChildren(main);
  reload.focus();
}
