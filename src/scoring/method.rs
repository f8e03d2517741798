//! The ways to score a guess. A game picks one, and the rest of Hunch asks which, not which game.

use super::clue::{Clue, Turn};
use super::code::Code;
use super::marks::Marks;
use std::ops::RangeInclusive;

/// How a game's guesses are scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Each symbol gets a mark.
    Marks {
        /// How many symbols a code has.
        length: usize,
    },
    /// The marks are counted, so that their places stay hidden.
    Counts {
        /// How many symbols a code has.
        length: usize,
    },
    /// The codes are the numbers from 1, and a guess is too low or too high.
    Order {
        /// The greatest number.
        max: u32,
    },
}

impl Scoring {
    /// Returns the clue that a guess earns against a secret.
    pub fn score(self, guess: &Code, secret: &Code) -> Clue {
        match self {
            Self::Marks { .. } => Clue::letters(guess, secret),
            Self::Counts { .. } => Clue::pegs(guess, secret),
            Self::Order { .. } => Clue::order(guess, secret),
        }
    }

    /// Tells whether a secret would have earned a turn's clue.
    pub fn fits(self, turn: &Turn, secret: &Code) -> bool {
        self.score(&turn.guess, secret) == turn.clue
    }

    /// Tells whether a turn's clue says that its guess is the secret.
    pub fn is_win(self, turn: &Turn) -> bool {
        self.fits(turn, &turn.guess)
    }

    /// Tells whether a clue says only which side of the guess the secret is on.
    pub fn is_order(self) -> bool {
        matches!(self, Self::Order { .. })
    }

    /// Returns the clue that a player starts from when entering one.
    pub fn first_clue(self) -> Clue {
        match self {
            Self::Marks { length } => Clue::Letters(Marks::all_wrong(length)),
            Self::Counts { .. } => Clue::Pegs { black: 0, white: 0 },
            Self::Order { .. } => Clue::Low,
        }
    }

    /// Reads a clue as `Display` writes it, if it has the shape of one of these.
    pub fn read_clue(self, text: &str) -> Option<Clue> {
        match self {
            Self::Marks { length } => {
                Marks::parse(text).filter(|_| text.len() == length).map(Clue::Letters)
            }
            Self::Counts { length } => {
                let (black, white) = text.split_once(',')?;
                let (black, white): (u8, u8) = (black.parse().ok()?, white.parse().ok()?);
                (usize::from(black) + usize::from(white) <= length)
                    .then_some(Clue::Pegs { black, white })
            }
            Self::Order { .. } => {
                [Clue::Low, Clue::High, Clue::Correct].into_iter().find(|c| c.to_string() == text)
            }
        }
    }
}

/// Returns the numbers up to `max` that fit every clue. The range is empty if the clues conflict.
pub fn fitting_range(max: u32, turns: &[Turn]) -> RangeInclusive<u32> {
    let (mut least, mut most) = (1, max);
    for turn in turns {
        let guess = turn.guess.number();
        if turn.clue != Clue::High {
            least = least.max(guess + u32::from(turn.clue == Clue::Low));
        }
        if turn.clue != Clue::Low {
            most = most.min(guess - u32::from(turn.clue == Clue::High));
        }
    }
    least..=most
}
