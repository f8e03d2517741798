// A board that stands in for the app's. It shows what is entered and keeps it for the app to play.

import { echoFor } from "./echo.js";
import { pageLanguage, shell, wordsLanguage } from "./languages.js";

/**
 * Returns a game's empty board, if there is one in the page's language whose keys are right.
 * @param {string} game
 */
function emptyBoard(game) {
  const [template, translation] = [document.getElementById(`${game}-shell`), shell.boards?.[game]];
  if (!(template instanceof HTMLTemplateElement) || (pageLanguage !== "en" && !translation)) return;
  if (translation) template.innerHTML = translation;
  if (template.content.querySelector("[data-key]") && wordsLanguage() !== pageLanguage) return;
  return document.importNode(template.content.children[0], true);
}

/** Returns the local date, as an address writes it. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** One game's empty board, and what has been entered on it. */
export class PaintedBoard {
  /** The address that opens it, from its `#` on. */
  hash = "";
  /** The date on which it was opened. */
  date = today();
  /** Whether the scorer has said that its game is over. */
  isOver = false;
  /** @type {Entered[]} */
  entered = [];
  /** @type {{ frame: Element, echo: import("./echo.js").Echo } | undefined} */
  painting;
  /** Whether anything has been shown in the row that is being entered. */
  isRowBegun = false;
  /** The rows that have been entered. @type {import("./echo.js").EnteredRow[]} */
  rows = [];
  /** Gives their clues, once it has come. @type {import("./scorer.js").Score | undefined} */
  score;

  /**
   * @param {string} game
   * @param {string} page what follows the game in the address: nothing, or a word such as `daily`
   */
  constructor(game, page) {
    this.game = game;
    this.page = page;
  }

  /** Puts the board on the page, with whatever was typed before it could be, if there is one. */
  paint() {
    const frame = !this.painting && emptyBoard(this.game);
    if (frame) {
      // A link may be to another size than the one that is painted, and so may the daily puzzle.
      const sized = frame.hasAttribute("data-other-daily") ? [""] : ["", "daily"];
      frame.classList.toggle("unsized", !sized.includes(this.page));
      frame.querySelector("main")?.removeAttribute("hidden");
      for (const styled of frame.querySelectorAll("[data-style]")) {
        if (styled instanceof HTMLElement) styled.style.cssText = styled.dataset.style ?? "";
      }
      this.painting = { frame, echo: echoFor(frame) };
      for (const { key } of this.entered.splice(0)) this.press(key ?? "");
    }
    if (this.painting) document.getElementById("app")?.replaceChildren(this.painting.frame);
    return !!this.painting;
  }

  /** Marks each row that has been entered, as far as the scorer can. */
  showClues() {
    if (!this.score) return;
    const guesses = this.rows.map(({ guess }) => guess);
    const { turns, isOver } = this.score(this.hash, this.date, guesses);
    this.isOver = isOver;
    this.painting?.frame.classList.toggle("ended", isOver);
    turns.forEach(([guess, clue], turn) => {
      const { row } = this.rows[turn];
      if (row.dataset.clue) return;
      Object.assign(row.dataset, { guess, clue });
      row.classList.add("fresh");
      this.painting?.echo.mark?.(row, guess, clue);
    });
  }

  /** Gives a daily puzzle that was begun before midnight the address of its own date. */
  keepToItsDay() {
    if (this.page !== "daily" || this.entered.length === 0 || this.date === today()) return;
    const dated = this.hash.replace(/daily(?!\/\d).*/i, `daily/${this.date}`);
    if (location.hash === this.hash) history.replaceState(history.state, "", dated);
    this.hash = dated;
  }

  /** Tells whether the last row that was entered shows its clue. */
  isMarked() {
    return !!this.rows.at(-1)?.row.dataset.clue;
  }

  /**
   * Keeps something that was entered.
   * @param {Entered} entry
   * @param {boolean} isShown whether it changed the painted row
   */
  keep(entry, isShown) {
    // The painted row began empty, whatever the app may have saved or refused in its own.
    if (isShown && !this.isRowBegun) this.entered.push({ row: "" });
    this.isRowBegun ||= isShown;
    this.entered.push(entry);
  }

  /**
   * Shows and keeps a key.
   * @param {string} key a `KeyboardEvent.key`, or the name of a key on the screen
   */
  press(key) {
    if (this.isOver) return;
    const [echo, name] = [this.painting?.echo, key.toLowerCase()];
    if (name === "enter") {
      // As the first key, it would submit a saved draft that the player cannot see.
      if (this.entered.length > 0) this.keep({ key }, false);
      const row = echo?.moveOn();
      if (!row) return;
      this.isRowBegun = false;
      this.rows.push(row);
      this.showClues();
    } else if (name === "backspace" || name === "delete") {
      const isShown = !!echo?.erase();
      // The app's Delete goes by a cursor, which a painted row of holes does not have.
      this.keep(isShown && echo?.draft ? { row: echo.draft() } : { key }, isShown);
    } else if (name.length === 1) {
      this.keep({ key }, !!echo?.type(name));
    }
  }

  /**
   * Takes a key, unless it is for the browser, a link or the input.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    // AZERTY needs Shift for its digits, and AltGr types letters.
    const digit = this.painting?.frame.querySelector(".hole") && /^Digit(.)/.exec(event.code)?.[1];
    const [key, { target }] = [digit || (event.key ?? ""), event];
    const isTyped = event.altKey && key > "\x7f";
    if (event.metaKey || ((event.ctrlKey || event.altKey) && !isTyped)) return;
    const controls =
      key === "Enter" ? "a, button:not(.hole)" : key === " " ? "input, button" : "input";
    if (target instanceof Element && target.closest(controls)) return;
    if (key === "Enter" || key === " ") event.preventDefault();
    // Whatever was clicked before, the next Enter now belongs to the game.
    else if (key.trim().length === 1 && target instanceof HTMLElement) target.blur();
    if (key !== "Enter" || !event.repeat) this.press(key);
  }

  /**
   * Takes a tap on a key, a colour or a hole.
   * @param {Event} event
   */
  takeClick({ target }) {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    // The next Enter belongs to the game.
    button.blur();
    const echo = this.painting?.echo;
    if (echo?.tap?.(button)) this.keep({ row: echo.draft?.() }, true);
    else this.press(button.dataset.key ?? button.dataset.press ?? "");
  }

  /**
   * Takes a change to the number input.
   * @param {Event} event
   */
  takeInput(event) {
    const symbol = (event instanceof InputEvent && event.data) || "";
    const { value } = /** @type {HTMLInputElement} */ (event.target);
    // The input does not hand over a number that stops at a point or a sign.
    this.keep(/^[.-]$/.test(symbol) ? { key: symbol } : { row: value }, true);
  }
}
