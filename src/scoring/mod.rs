//! Codes and clues: the scoring that every game shares.

mod clue;
mod code;
mod known;
mod letters;
mod marks;
mod method;

pub use clue::{Clue, Turn};
pub use code::Code;
pub use known::{has_spare_letter, ruled_out, unplaced_letters};
pub use marks::{Mark, Marks};

#[doc(hidden)]
pub use {
    clue::{best_mark, known_letter},
    code::{LONGEST, digit, key_of},
    letters::{all_symbols, character_of, symbol_of},
    method::{Scoring, fitting_range},
};
