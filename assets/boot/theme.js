// The player's theme, where the stylesheet cannot reach or the app has yet to come.

/** Gives the browser's title bar the colour of the page. */
export function matchTitleBar() {
  const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", paper);
  }
}

/** Paints the theme that the player chose, and keeps the title bar in step with the system's. */
export function paintTheme() {
  try {
    const settings = new URLSearchParams(localStorage.getItem("hunch:settings") ?? "");
    for (const name of ["theme", "palette"]) {
      document.documentElement.dataset[name] = settings.get(name) ?? "";
    }
  } catch {
    // The app reports blocked storage once it is live.
  }
  addEventListener("DOMContentLoaded", matchTitleBar);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchTitleBar);
}
