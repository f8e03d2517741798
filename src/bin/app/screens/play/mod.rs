//! The play screen, which is the same around every board.

mod assistant;
mod coach;
mod coach_guess;
mod coach_guesses;
mod drill;
mod instructions;
mod panel;
mod pass_the_phone;
mod props;
mod result;
mod screen;
mod status;
mod tally;
mod toolbar;

pub use screen::{Play, main_classes};
