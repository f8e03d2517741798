//! The review of a finished game.

mod details;
mod headline;
mod screen;
mod turns;

pub use turns::{Turns, grade_badge, offer, suggestion};
