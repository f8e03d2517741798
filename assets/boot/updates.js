// The offline copy, and the switch from one version to the next.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Installs the offline copy, and tells the app whenever a newer one is ready. */
export async function watchForUpdates() {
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

/** Reloads into the version that is waiting. */
export function update() {
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("activate");
}
