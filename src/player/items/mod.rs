//! The things that are stored beside the games.

pub mod assistant_game;
pub mod coach_guesses;
pub mod drills;
pub mod pass_the_phone;
pub mod peg_notes;
pub mod review_cache;
pub mod settings;
