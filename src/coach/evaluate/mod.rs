//! What a position is worth, and each guess in it. Hints, reviews and drills all rest on this.

pub(super) mod advised;
pub(super) mod best_guess;
pub mod book;
pub mod candidates;
pub(super) mod evaluator;
pub mod position;
pub mod priced_guess;
pub(super) mod traps;
pub mod valuation;
