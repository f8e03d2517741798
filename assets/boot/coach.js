// The coach's worker.

import { checkIfOutdated } from "./outdated.js";

/** @type {Worker | undefined} */
let coach;

/** Ends the worker, so that the next question starts another. */
export function stopCoach() {
  coach = void coach?.terminate();
}

/**
 * Passes on a reply from the coach. Null means that it has failed.
 * @param {Uint8Array | null} detail
 */
function relay(detail) {
  if (!detail) {
    stopCoach();
    checkIfOutdated();
  }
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

/**
 * Sends the coach a message, starting its worker if need be.
 * @param {Uint8Array} message
 */
export function ask(message) {
  try {
    // The message is a view of the app's memory, which posting would copy whole.
    (coach ??= startCoach()).postMessage(message.slice());
  } catch {
    setTimeout(() => relay(null));
  }
}
