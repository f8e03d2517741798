//! The word lists.

mod dictionary;
mod list;
mod meanings;
pub mod packing;

pub use dictionary::{Dictionary, USUAL_LENGTH};
pub use list::{ListError, WordList, read_words};
pub use meanings::{Meanings, Sense};
pub use packing::Pool;
