//! The answers to a player's questions about one turn.

use super::graded_guess::Grade;
use super::proved::Proved;
use super::remaining::{Listing, Remaining};
use crate::scoring::{Code, Turn};
use serde::{Deserialize, Serialize};

/// How many of a position's best guesses are ranked.
pub const BEST_GUESSES: usize = 5;

/// Everything that fits some clues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fitting {
    /// How many there are.
    pub remaining: Remaining,
    /// The secrets that are counted.
    pub secrets: Listing,
    /// The other accepted words, or the first of them.
    pub others: Vec<Code>,
    /// What the secrets have in common, in a game whose clues are counts.
    pub proved: Option<Proved>,
}

/// One of the best guesses in a position, or the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedGuess {
    /// The guess.
    pub guess: Code,
    /// Its place, counting from 1. Equal guesses share one. Past the best few, it is an estimate.
    pub rank: u32,
    /// Its grade.
    pub grade: Grade,
    /// Whether it may be a secret.
    pub is_possible: bool,
    /// How many secrets it leaves on average.
    pub usually: u32,
    /// The sizes of its largest groups, the largest first.
    pub groups: Vec<u32>,
}

/// What to play after one clue to an opener.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecondGuess {
    /// The opener, and the clue.
    pub after: Turn,
    /// How many secrets that leaves.
    pub count: u32,
    /// The best everyday guess.
    pub guess: Code,
    /// An obscure word that wins more often, if there is one.
    pub safer: Option<Code>,
}
