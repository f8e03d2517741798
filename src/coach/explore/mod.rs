//! The answers to a player's questions about one turn of a review. `docs/reviews.md` gives the method.

pub(super) mod fitting;
pub(super) mod last_turn;
pub(super) mod ranking;
pub(super) mod second_guesses;
mod shortlist;
