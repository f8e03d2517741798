// Shows what is entered on a painted board. It knows what the board can draw, and none of the rules.

import { element } from "./element.js";

/**
 * Each method that changes the row returns whether it did.
 * @typedef {object} Echo
 * @property {(key: string) => boolean} type Shows a key.
 * @property {() => boolean} erase Takes back the last symbol.
 * @property {() => boolean} moveOn Sets the row aside to be marked, and begins the next.
 * @property {(button: Element) => boolean} [tap] Changes a tapped hole.
 * @property {() => string} [draft] Returns a row of holes as text.
 */

/** @type {(within: Element, selector: string) => HTMLElement[]} */
const all = (within, selector) => /** @type {any} */ ([...within.querySelectorAll(selector)]);

/**
 * Adds a guess that awaits its clue to the top of a board's list.
 * @param {Element} frame
 * @param {Element} guess
 */
function addToHistory(frame, guess) {
  const [history] = all(frame, ".history");
  const turn = element("span", "turn", `${history.children.length + 1} `);
  history.prepend(element("li", "guess pending", turn, guess));
}

/**
 * Returns the echo of a grid of tiles.
 * @param {Element} frame
 * @returns {Echo}
 */
function tiles(frame) {
  const emptyRow = all(frame, ".active")[0].cloneNode(true);
  const keys = all(frame, "[data-key]:not(.wide)");
  /** @type {(name: string) => string | undefined} */
  const faceOf = (name) => keys.find((key) => key.dataset.key === name)?.textContent ?? undefined;
  const nextTile = () => all(frame, ".active .tile:not(.passed)")[0];
  /** @type {(tile: Element | undefined, face: string | undefined) => boolean} */
  const show = (tile, face) => {
    tile?.replaceChildren(face ?? "");
    tile?.classList.toggle("typed", !!face);
    tile?.classList.toggle("passed", face !== undefined);
    const next = nextTile();
    for (const other of all(frame, ".active .tile"))
      other.classList.toggle("cursor", other === next);
    return !!tile;
  };
  return {
    type(key) {
      const face = key === " " ? "" : (faceOf(key) ?? faceOf(key.normalize("NFD")[0]));
      return face !== undefined && show(nextTile(), face);
    },
    erase: () => show(all(frame, ".active .passed").pop(), undefined),
    moveOn() {
      const [row] = all(frame, ".active");
      // A link may be to a shorter word than the row has room for.
      if (!row.querySelector(".typed")) return false;
      row.classList.replace("active", "pending");
      row.nextElementSibling?.remove();
      row.after(emptyRow.cloneNode(true));
      return true;
    },
  };
}

/**
 * Returns the echo of a row of holes.
 * @param {Element} frame
 * @returns {Echo}
 */
function holes(frame) {
  const [row, swatches] = [all(frame, ".hole"), all(frame, ".swatch")];
  const nextHole = () => row.find((hole) => !hole.dataset.colour);
  /** @type {(hole: HTMLElement | undefined, colour: number | null) => boolean} */
  const show = (hole, colour) => {
    if (!hole) return false;
    if (colour === null) delete hole.dataset.colour;
    else hole.dataset.colour = `${colour}`;
    hole.classList.toggle("peg", colour !== null);
    for (const other of row) other.classList.toggle("cursor", other === nextHole());
    return true;
  };
  return {
    type(key) {
      const colour = swatches.findIndex((swatch) => swatch.dataset.press === key);
      return colour >= 0 && show(nextHole(), colour);
    },
    erase: () => show(all(frame, ".hole.peg").pop(), null),
    moveOn() {
      if (nextHole()) return false;
      const pegs = row.map((hole) => swatches[Number(hole.dataset.colour)].children[0]);
      addToHistory(frame, element("span", "pegs-row", ...pegs.map((peg) => peg.cloneNode())));
      return row.every((hole) => show(hole, null));
    },
    tap(button) {
      const hole = row.find((hole) => hole === button);
      return show(hole, (Number(hole?.dataset.colour ?? -1) + 1) % swatches.length);
    },
    draft: () => row.map((hole) => hole.dataset.colour ?? "_").join(""),
  };
}

/**
 * Returns the echo of a number input.
 * @param {Element} frame
 * @param {HTMLInputElement} input
 * @returns {Echo}
 */
function number(frame, input) {
  /** A point or a sign that the input cannot show until a digit follows it. */
  let held = "";
  /** @type {(text: string) => boolean} */
  const show = (text) => {
    held = /[.-]*$/.exec(text)?.[0] ?? "";
    input.value = text.slice(0, text.length - held.length);
    return true;
  };
  return {
    type: (key) => /^[\d.,-]$/.test(key) && show(input.value + held + key.replace(",", ".")),
    erase: () => show((input.value + held).slice(0, -1)),
    moveOn() {
      if (!input.value) return false;
      addToHistory(frame, element("b", "number", input.value));
      return show("");
    },
  };
}

/**
 * Returns the echo that suits what a board is made of. One that it does not know shows nothing.
 * @param {Element} frame
 * @returns {Echo}
 */
export function echoFor(frame) {
  const input = frame.querySelector("input");
  if (input) return number(frame, input);
  if (frame.querySelector(".active .hole")) return holes(frame);
  if (frame.querySelector(".active .tile")) return tiles(frame);
  return { type: () => false, erase: () => false, moveOn: () => false };
}
