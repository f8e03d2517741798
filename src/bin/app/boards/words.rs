//! The board of Words: a row of letter tiles for each guess.

use super::Position;
use super::keyboard::Keyboard;
use crate::component::component;
use crate::markup::{El, el, text};
use hunch::code::Code;
use hunch::games::words::Words;
use hunch::round::Status;
use hunch::scoring::Turn;
use hunch::wording::capital;

/// A long turn limit is not drawn in full: the board grows past this as it is needed.
const MOST_ROWS_AT_FIRST: usize = 8;

/// Adds the board and the keyboard to the table.
pub fn board(table: El, game: &Words, position: &Position) -> El {
    let mut rows = el("ol", "rows");
    for (index, turn) in position.turns.iter().enumerate() {
        let letters =
            tiles(el("span", "letters").decorative(), "tile letter", &turn.guess, Some(turn));
        rows.push(position.scored(index).child(letters).child(position.read_out(index)));
    }
    let taken = position.turns.len();
    let wanted = position.turns_left.map_or(6, |left| taken + left as usize);
    let count = wanted.min(MOST_ROWS_AT_FIRST).max(taken + usize::from(position.is_open()));
    for index in taken..count {
        let row = if index == taken && position.is_open() {
            active_row(game, position)
        } else {
            el("li", "blank").decorative().child(slots(game, "tile", ""))
        };
        rows.push(row.key(&index));
    }
    let secret = position.secret.map(|secret| {
        let word = text("p", "answer", &secret.as_str().to_ascii_uppercase());
        position.uncovering(word.class_if(position.status == Status::Won, "found"))
    });
    let board = el("div", "board").named("group", "Guesses").attr("tabindex", "0");
    let sizes = [("columns", game.length), ("rows", count + usize::from(secret.is_some()))];
    let keyboard = Keyboard { turns: position.turns.clone(), settings: position.settings };
    table.child(board.vars(&sizes).child(rows).maybe(secret)).node(component(keyboard))
}

/// Draws the row that is being entered.
fn active_row(game: &Words, position: &Position) -> El {
    let typed = position.draft.text();
    let label = format!("Your guess: {}", if typed.is_empty() { "empty" } else { typed });
    let row = position.shaking(el("li", "guess active"));
    row.child(slots(game, "tile letter", typed).named("img", &label))
}

/// Draws a row of unmarked tiles that begins with some letters.
fn slots(game: &Words, class: &str, typed: &str) -> El {
    let mut row = el("span", "letters");
    for place in 0..game.length {
        let letter = typed.get(place..=place).unwrap_or_default().to_ascii_uppercase();
        row.push(text("span", class, &letter).class_if(!letter.is_empty(), "typed"));
    }
    row
}

/// Adds a word's tiles to a row, marked if the word has been scored.
pub fn tiles(mut row: El, class: &str, word: &Code, turn: Option<&Turn>) -> El {
    let marks = turn.map_or(Vec::new(), |turn| turn.clue.marks());
    for (place, &letter) in word.symbols().iter().enumerate() {
        let tile = text("span", class, &capital(letter).to_string()).vars(&[("place", place)]);
        row.push(tile.class_if(true, marks.get(place).map_or("typed", |mark| mark.name())));
    }
    row
}
