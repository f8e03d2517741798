//! Reviews of finished games. `docs/reviews.md` gives the method.

pub(super) mod balance;
pub(super) mod flaws;
pub(super) mod grading;
pub(crate) mod narrowing;
pub(super) mod own_game;
pub(super) mod reviewer;
pub(super) mod scores;
pub(super) mod study;
mod tips;
