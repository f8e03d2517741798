// Shows what is entered on a painted board. It knows what the board can draw, and none of the rules.

import { element } from "./element.js";
import { shell } from "./languages.js";

/**
 * A row that has been entered, and the guess in it.
 * @typedef {{ row: HTMLElement, guess: string }} EnteredRow
 *
 * Each method that changes the row returns whether it did.
 * @typedef {object} Echo
 * @property {(key: string) => boolean} type Shows a key.
 * @property {() => boolean} erase Takes back the last symbol.
 * @property {() => EnteredRow | false} moveOn Sets the row aside to be marked, and begins the next.
 * @property {(row: Element, guess: string, clue: string) => void} [mark] Shows such a row's clue.
 * @property {(button: Element) => boolean} [tap] Changes a tapped hole.
 * @property {() => string} [draft] Returns a row of holes as text.
 */

/** The class of a letter, by its digit in a clue. */
const MARKS = ["wrong", "misplaced", "correct"];

/** @type {(within: Element, selector: string) => HTMLElement[]} */
const all = (within, selector) => /** @type {any} */ ([...within.querySelectorAll(selector)]);

/**
 * Adds a guess that awaits its clue to the top of a board's list, and returns its row.
 * @param {Element} frame
 * @param {Element} guess
 */
function addToHistory(frame, guess) {
  const [history] = all(frame, ".history");
  const turn = element("span", "turn", `${history.children.length + 1} `);
  const row = element("li", "guess pending", turn, guess);
  history.prepend(row);
  return row;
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
      return { row, guess: row.textContent?.toLowerCase() ?? "" };
    },
    mark(row, guess, clue) {
      all(row, ".tile").forEach((tile, place) => {
        const [mark, ...better] = MARKS.slice(Number(clue[place]));
        tile.className = `tile letter ${mark}`;
        tile.style.setProperty("--place", `${place}`);
        const key = keys.find((key) => key.dataset.key === guess[place]);
        if (key && !better.some((it) => key.classList.contains(it))) key.className = `key ${mark}`;
      });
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
  const draft = () => row.map((hole) => hole.dataset.colour ?? "_").join("");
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
      const code = element("span", "pegs-row", ...pegs.map((peg) => peg.cloneNode()));
      const entered = { row: addToHistory(frame, code), guess: draft() };
      return row.every((hole) => show(hole, null)) && entered;
    },
    mark(entered, _, clue) {
      const [black, white] = clue.split(",").map(Number);
      const pins = element("span", "pins");
      pins.style.setProperty("--per-row", `${Math.ceil(row.length / 2)}`);
      for (const pin of row.keys()) {
        const colour = pin < black ? "black" : pin < black + white ? "white" : "";
        pins.append(element("span", `pin ${colour}`));
      }
      entered.lastElementChild?.append(pins);
    },
    tap(button) {
      const hole = row.find((hole) => hole === button);
      return show(hole, (Number(hole?.dataset.colour ?? -1) + 1) % swatches.length);
    },
    draft,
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
      const guess = input.value;
      if (!guess) return false;
      show("");
      return { row: addToHistory(frame, element("b", "number", guess)), guess };
    },
    mark: (row, _, clue) => row.append(element("span", `way ${clue}`, ` ${shell.clues[clue]}`)),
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
