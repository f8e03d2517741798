//! Entering clues: the secret is not in the page, so the player gives each guess its clue. The
//! guesses are their own in the assistant, and the coach's when it guesses.

mod assistant;
mod coach_guesses;
mod shape;
mod source;

pub use assistant::Assistant;
pub use coach_guesses::{CoachGuessing, Stage};
pub use shape::{EnteringClues, Guesser};
