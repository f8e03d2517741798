//! The screens of a word set.

mod maker;
mod overview;

pub use maker::maker;
pub use overview::{overview, strip};
