//! The review of a finished game.

mod details;
mod explorer;
mod headline;
mod open_turn;
mod ranking;
mod screen;
mod turns;
mod what_if;

pub use turns::{Turns, grade_badge, suggestion};
