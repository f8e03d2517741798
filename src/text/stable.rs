//! The errors of the library's stable interface, which explain themselves in English.

use super::catalogue::Text;
use crate::format::puzzle;
use crate::play::{Puzzle, Refusal};
use std::error::Error;
use std::fmt::{self, Display};

/// Why a query is not a puzzle, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidPuzzle(pub String);

impl Puzzle {
    /// Reads a puzzle of the named game from a query such as `secret=those&rule=hard`.
    pub fn parse(game: &str, query: &str) -> Result<Self, InvalidPuzzle> {
        puzzle::parse(game, query).map_err(|error| InvalidPuzzle(Text::ENGLISH.parse_error(&error)))
    }
}

impl Display for InvalidPuzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Error for InvalidPuzzle {}

impl Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Text::ENGLISH.refusal(self))
    }
}

impl Error for Refusal {}
