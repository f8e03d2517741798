//! The answer to a guess, in any game.

use super::code::Code;
use super::marks::{Mark, Marks};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt::{self, Write};

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Clue {
    /// A mark for each letter.
    Letters(Marks),
    /// The same marks, counted, so that their places stay hidden.
    Pegs {
        /// Right colour, right place.
        black: u8,
        /// Right colour, wrong place.
        white: u8,
    },
    /// The guess is less than the secret.
    Low,
    /// The guess is more than the secret.
    High,
    /// The guess is the secret number.
    Correct,
}

impl Clue {
    /// Scores a word.
    pub fn letters(guess: &Code, secret: &Code) -> Self {
        Self::Letters(Marks::of(guess, secret))
    }

    /// Scores a row of pegs.
    pub fn pegs(guess: &Code, secret: &Code) -> Self {
        let marks = Marks::of(guess, secret);
        Self::Pegs { black: marks.correct(), white: marks.misplaced() }
    }

    /// Scores a code by its place in the order, which for a number is its value.
    pub fn order(guess: &Code, secret: &Code) -> Self {
        match guess.cmp(secret) {
            Ordering::Less => Self::Low,
            Ordering::Greater => Self::High,
            Ordering::Equal => Self::Correct,
        }
    }

    /// Returns a word's marks, and nothing for a clue of another game.
    pub fn marks(self) -> Vec<Mark> {
        match self {
            Self::Letters(marks) => marks.iter().collect(),
            _ => Vec::new(),
        }
    }
}

/// Writes a clue as `01001`, `2,1`, `low`, `high` or `correct`.
impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letters(marks) => {
                marks.iter().try_for_each(|mark| out.write_char(char::from(b'0' + mark as u8)))
            }
            Self::Pegs { black, white } => write!(out, "{black},{white}"),
            Self::Low => out.write_str("low"),
            Self::High => out.write_str("high"),
            Self::Correct => out.write_str("correct"),
        }
    }
}

/// A guess and its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// What the player tried.
    pub guess: Code,
    /// What the player was told.
    pub clue: Clue,
}

/// Returns the letter that some turn has shown to be in a place.
pub fn known_letter(turns: &[Turn], place: usize) -> Option<u8> {
    let shows_it = |turn: &&Turn| turn.clue.marks().get(place) == Some(&Mark::Correct);
    turns.iter().find(shows_it).map(|turn| turn.guess.symbols()[place])
}

/// Returns the best mark that a letter has had in any turn.
pub fn best_mark(turns: &[Turn], letter: u8) -> Option<Mark> {
    let mut best = None;
    for turn in turns {
        if let Clue::Letters(marks) = turn.clue {
            for (place, &symbol) in turn.guess.symbols().iter().enumerate() {
                if symbol == letter {
                    best = best.max(Some(marks.at(place)));
                }
            }
        }
    }
    best
}
