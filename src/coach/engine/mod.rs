//! The search for the fewest expected guesses, in any game. `docs/coach.md` gives the method.
//!
//! A value here is a total: the guesses needed, added up over every secret that is still possible.
//! Totals are whole numbers and ties break by index, so every build gives the same answer.

mod bounds;
mod constraint;
pub mod estimate;
pub mod grid;
pub mod kernel;
pub mod lanes;
mod memo;
mod outcome;
mod scan;
pub mod search;
pub mod symmetry;

pub use bounds::{IMPOSSIBLE, UNLIMITED, least_total, one_fewer};
pub use outcome::Outcome;
