// Starts the page: paints the theme, fetches the app, holds early keys and watches for updates.
// The build puts it inline, after wasm-bindgen's glue, and defines SITE.

/** @type {string[]} */
const earlyKeys = [];
const root = document.documentElement;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * Keeps a key that is pressed before the app is live.
 * @param {KeyboardEvent} event
 */
function holdKey(event) {
  if (!event.ctrlKey && !event.altKey && !event.metaKey) earlyKeys.push(event.key);
}

/**
 * Keeps a tap on the painted board that comes before the app is live.
 * @param {Event} event
 */
function holdTap(event) {
  const key = /** @type {Element} */ (event.target).closest("[data-early]");
  if (key) earlyKeys.push(key.getAttribute("data-early") ?? "");
}

/** Tells the stylesheet which board to paint, and in which theme. */
function paint() {
  root.dataset.shell = /^(?:#\/?)?(words|pegs|numbers|$)/.exec(location.hash)?.[1] ?? "none";
  try {
    const settings = new URLSearchParams(localStorage.getItem("hunch:settings") ?? "");
    for (const name of ["theme", "palette"]) root.dataset[name] = settings.get(name) ?? "";
  } catch {
    // The app reports blocked storage once it is live.
  }
}

/**
 * Replaces the page with a message and a way to reload.
 * @param {string} message
 */
async function fail(message) {
  await parsed;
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

/** Downloads and runs the app, or says why it cannot. */
async function load() {
  if (typeof WebAssembly !== "object") {
    return fail("Hunch needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (location.protocol === "file:" && !SITE.isOneFile) {
    return fail("This page needs a web server. To play from disk, open hunch.html beside it.");
  }
  try {
    const response = await fetch(SITE.files["app.wasm"]);
    const module = await (response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
    await parsed;
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    console.warn(error);
    if (!document.querySelector("main.failure")) {
      fail("The game could not be loaded. Check your connection. Your saved games are safe.");
    }
  }
}

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Installs the offline copy, and tells the app whenever a newer one is ready. */
async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  const announce = () => dispatchEvent(new Event("hunch-update"));
  let isControlled = !!workers.controller;
  // Another tab has switched to the new version. This one follows when its player says so.
  workers.addEventListener("controllerchange", () => {
    if (isControlled) announce();
    isControlled = true;
  });
  const found = (registration = await workers.register("sw.js", { updateViaCache: "none" }));
  const check = () => found.waiting && found.active && isControlled && announce();
  const watch = () => found.installing?.addEventListener("statechange", check);
  found.addEventListener("updatefound", watch);
  watch();
  check();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) found.update().catch(() => {});
  });
}

/** @type {Worker | undefined} */
let coach;

/**
 * Passes on a reply from the coach. Null means that it has failed, so the next question starts another.
 * @param {Uint8Array | null} detail
 */
function relay(detail) {
  if (!detail) coach = void coach?.terminate();
  dispatchEvent(new CustomEvent("hunch-reply", { detail }));
}

/** Starts the coach's worker. */
function startCoach() {
  let script = SITE.files["worker.js"];
  // A page that is opened from disk may start a worker only from a blob.
  if (SITE.isOneFile) script = URL.createObjectURL(new Blob([atob(script.split(",")[1])]));
  const worker = new Worker(script);
  worker.onmessage = ({ data }) => relay(data);
  worker.onerror = (event) => (event.preventDefault(), relay(null));
  worker.postMessage(SITE.files["worker.wasm"]);
  return worker;
}

window.hunch = {
  ask(message) {
    try {
      // The message is a view of the app's memory, which posting would copy whole.
      (coach ??= startCoach()).postMessage(message.slice());
    } catch {
      setTimeout(() => relay(null));
    }
  },
  start() {
    removeEventListener("keydown", holdKey);
    removeEventListener("click", holdTap);
    // Without a service worker the game still plays, only not offline.
    if (!SITE.isOneFile) setTimeout(() => watchForUpdates().catch(() => {}), 100);
    return earlyKeys;
  },
  crashed(cause) {
    console.error(cause);
    fail("Something went wrong. Your saved games are safe: reload to carry on.");
  },
  update() {
    if (!registration?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("activate");
  },
  publicAddress: () =>
    location.protocol === "file:" ? SITE.publicAddress : location.origin + location.pathname,
  text: (name) => fetch(SITE.files[name]).then((response) => response.text()),
  file: (name) => SITE.files[name] ?? "",
};

addEventListener("keydown", holdKey);
addEventListener("click", holdTap);
paint();
load();
