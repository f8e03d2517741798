//! The word lists.

mod dictionary;
mod list;
pub mod packing;

pub use dictionary::{Dictionary, USUAL_LENGTH};
pub use list::{ListError, WordList, read_words};
pub use packing::Pool;
