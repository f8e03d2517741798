//! A guess with its price, as the search and the book both give it.

use crate::coach::engine::Outcome;
use crate::coach::protocol::{Certainty, Guesses};
use crate::scoring::Code;

/// How many more guesses a lost game counts as, beyond those that it used.
pub const LOSS: u32 = 2;

/// A guess, and what it leads to over every secret left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PricedGuess {
    /// The guess.
    pub guess: Code,
    /// The outcome, this guess included.
    pub outcome: Outcome,
    /// How far the outcome can be trusted to be the best.
    pub certainty: Certainty,
}

impl PricedGuess {
    /// Returns the guesses to expect in a position with some secrets, each loss adding `LOSS`.
    pub fn value(&self, secrets: usize) -> Guesses {
        Guesses::average(self.outcome.total + LOSS * self.outcome.losses, secrets)
    }

    /// Tells whether the guess is known to win in time, whatever the secret.
    pub fn is_sure_win(&self) -> bool {
        self.outcome.losses == 0 && self.certainty > Certainty::Estimated
    }
}
