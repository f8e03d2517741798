//! A guess with its price, as the search and the book both give it.

use super::findings::Certainty;
use crate::scoring::Code;

/// A guess, and the guesses that it leads to, added up over every secret left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The guess.
    pub guess: Code,
    /// The total, this guess included.
    pub total: u32,
    /// How far the total can be trusted to be the position's best.
    pub certainty: Certainty,
}
