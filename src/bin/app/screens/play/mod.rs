//! The play screen, which is the same around every board.

mod assistant;
mod coach;
mod coach_guess;
mod coach_guesses;
mod drill;
mod instructions;
mod invitation;
mod panel;
mod pass_the_phone;
mod props;
mod result;
mod screen;
mod sheet;
mod status;
mod tally;
mod toolbar;

pub use screen::main;
pub use sheet::sheet;
