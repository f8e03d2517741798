//! Guessing: the player enters codes in a row. A `Source` says what they are for.

mod exercise;
mod extra_round;
mod friend_secret;
mod notes_editor;
mod pass_the_phone;
mod picked;
mod replay;
mod saved;
mod shape;
mod source;
mod state;
mod turns;

pub use exercise::ExerciseTry;
pub use notes_editor::PegNotesEditor;
pub use saved::Saved;
pub use state::{Guessing, Source};
