//! The name that a player signs links with, or gives to a friend or a word set.

use super::query::{Query, QueryWriter};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// The most characters in a name.
pub const LONGEST_NAME: usize = 24;

/// What would be read as a part of the query around a name.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'&').add(b'=').add(b';');

/// A short line of text, which is never empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(Box<str>);

/// Tells whether a character would break a line, or turn the sentence around it.
fn is_disruptive(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Name {
    /// Returns as much of some text as makes a name, if any does.
    pub fn new(text: &str) -> Option<Self> {
        Self::within(text, LONGEST_NAME)
    }

    /// Returns as much of some text as makes a name of up to `longest` characters, if any does.
    pub fn within(text: &str, longest: usize) -> Option<Self> {
        let symbols = text.trim().chars().filter(|&symbol| !is_disruptive(symbol));
        let name: String = symbols.take(longest).collect();
        Some(name.trim()).filter(|name| !name.is_empty()).map(|name| Self(name.into()))
    }

    /// Returns the name in a query, if it has one.
    pub fn read(query: &Query) -> Option<Self> {
        Self::read_within(query, LONGEST_NAME)
    }

    /// Returns the name in a query, cut to `longest` characters.
    pub fn read_within(query: &Query, longest: usize) -> Option<Self> {
        Self::unescape(query.get("name")?, longest)
    }

    /// Reads a value of a query as a name of up to `longest` characters.
    pub fn unescape(value: &str, longest: usize) -> Option<Self> {
        Self::within(&percent_decode_str(value).decode_utf8_lossy(), longest)
    }

    /// Returns the name as a value of a query.
    pub fn escaped(&self) -> String {
        utf8_percent_encode(&self.0, ESCAPED).to_string()
    }

    /// Adds a name to a query, if there is one.
    pub fn write(name: Option<&Self>, query: &mut QueryWriter) {
        if let Some(name) = name {
            query.put("name", &name.escaped());
        }
    }

    /// Returns the name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
