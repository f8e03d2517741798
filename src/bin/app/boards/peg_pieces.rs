//! Pegs, and the result pegs that answer them.

use crate::widgets::variables;
use hunch::games::{Game, Size};
use hunch::scoring::{Clue, Code, Turn, digit, key_of};
use yew::prelude::*;

/// Returns the digit that a peg shows, in a game that is not played with colours.
pub fn shown_digit(game: &Game, symbol: u8) -> Option<String> {
    (!game.is_coloured()).then(|| key_of(digit(symbol)).into())
}

/// Draws the peg in one place of a code.
pub fn peg(game: &Game, symbol: u8, place: usize) -> Html {
    html! {
        <span
            class="peg"
            data-colour={digit(symbol).to_string()}
            data-digit={shown_digit(game, symbol)}
            ~style={variables(&[("place", place)])}
        />
    }
}

/// Draws a code's pegs, and its result pegs if it has been scored.
pub fn pegs(game: &Game, code: &Code, turn: Option<&Turn>) -> Html {
    let Size { length, .. } = game.size();
    html! {
        <>
            {for code.symbols().iter().enumerate().map(|(place, &symbol)| peg(game, symbol, place))}
            if let Some(&Turn { clue: Clue::Pegs { black, white }, .. }) = turn {
                <span class="pins" ~style={variables(&[("per-row", length.div_ceil(2))])}>
                    for pin in 0..length as u8 {
                        <span
                            class={pin_class(pin, black, white)}
                            ~style={variables(&[("place", pin.into())])}
                        />
                    }
                </span>
            }
        </>
    }
}

/// Returns the class of one pin of a clue. The black ones come first, and then the white.
fn pin_class(pin: u8, black: u8, white: u8) -> &'static str {
    match pin {
        _ if pin < black => "pin black",
        _ if pin < black + white => "pin white",
        _ => "pin",
    }
}
