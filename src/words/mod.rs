//! The languages and their word lists.

mod alphabet;
mod dictionary;
mod language;
mod list;
mod meanings;
pub mod packing;
mod spellings;

pub use alphabet::Alphabet;
pub use dictionary::{Dictionary, USUAL_LENGTH, USUAL_WORDS};
pub use language::{Language, ListId};
pub use list::{ListError, WordList, read_words};
pub use meanings::{Meanings, Sense};
pub use packing::Pool;
pub use spellings::{Spelled, Spellings};
