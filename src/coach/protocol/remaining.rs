//! What is still possible.

use crate::scoring::Code;
use serde::{Deserialize, Serialize};

/// How many secrets fit the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaining {
    /// How many the coach counts.
    pub count: u32,
    /// How many other accepted words fit too.
    pub rarer: u32,
    /// Which ones it counts.
    pub scope: Scope,
}

/// Which secrets the coach counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// Hunch's own.
    Everyday,
    /// Those that another game is likely to have.
    Likely,
    /// Every accepted word, as the secret may be any.
    All,
    /// Every accepted word, because none of the usual ones fits.
    Widened,
}

/// Some of the secrets that are still possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Listing {
    /// The first few, to be drawn.
    Drawn(Vec<Code>),
    /// The first many, to be written out.
    Written(Vec<Code>),
    /// All of them, as the first and last of each run of numbers.
    Runs(Vec<(u32, u32)>),
}

impl Listing {
    /// Returns how many of some secrets are not listed.
    pub fn left_out(&self, count: u32) -> u32 {
        match self {
            Self::Drawn(codes) | Self::Written(codes) => count - codes.len() as u32,
            Self::Runs(_) => 0,
        }
    }
}

/// What a guess may do for several boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// It is the only secret left on this board, counting from 0.
    Solves(u32),
    /// It has a chance of so many hundredths of solving a board.
    MaySolve(u32),
    /// It is played for its clues.
    Narrows,
}
