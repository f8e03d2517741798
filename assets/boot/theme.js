// The player's theme, where the stylesheet cannot reach or the app has yet to come.

import { storedSettings } from "./stored.js";

/** Gives the browser's title bar the colour of the page. */
export function matchTitleBar() {
  const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", paper);
  }
}

/** Paints the theme that the player chose, and keeps the title bar in step with the system's. */
export function paintTheme() {
  for (const name of ["theme", "palette", "keys"]) {
    document.documentElement.dataset[name] = storedSettings().get(name) ?? "";
  }
  addEventListener("DOMContentLoaded", matchTitleBar);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchTitleBar);
}
