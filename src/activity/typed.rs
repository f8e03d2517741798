//! The content of a number input.

use crate::format::{ParseError, whole_number};
use std::ops::RangeInclusive;

/// What a number input holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// This text.
    Text(String),
    /// Something that is not a number. The browser does not say what.
    Unreadable,
}

impl Typed {
    /// Returns the text, or none if it is unreadable.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Unreadable => "",
        }
    }

    /// Reads the content of the field `key` as a whole number in a range.
    pub(super) fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<u32, ParseError> {
        whole_number(key, self.text(), range)
    }
}
