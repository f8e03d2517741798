//! Typed messages, errors and findings, put into words from a catalogue. No other layer knows any
//! human language. `docs/languages.md` says how to add a message.

mod advice;
mod catalogue;
mod codes;
mod commentary;
mod errors;
mod friends;
mod graded_guess;
mod known;
mod lesson;
mod messages;
mod names;
mod pieces;
mod review;
mod several;
mod share;
mod stable;
mod tip;
mod training;
mod two_players;

pub use catalogue::{Count, Text};
pub use messages::Catalogue;
pub use pieces::{caption, sentences};
pub use share::{LOST, with_link};
