//! The content of a number input.

use crate::format::{ParseError, whole_number};
use crate::games::read_numeral;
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

    /// Tells whether the input is empty.
    pub(super) fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.is_empty())
    }

    /// Reads the content of the field `key` as a whole number in a range.
    pub(super) fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<u32, ParseError> {
        match read_numeral(self.text()) {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => whole_number(key, self.text(), range),
        }
    }
}
