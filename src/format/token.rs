//! A query as the last part of a link. That hides a secret from a glance, no more.

use super::error::ParseError;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// The most characters in a token. The longest game with a turn limit needs about 1,700.
pub const LONGEST_TOKEN: usize = 2000;

/// Returns the token of a query. It ends in a mark, by which one that was cut short is known.
pub fn write(query: &str) -> String {
    URL_SAFE_NO_PAD.encode(format!("{query};"))
}

/// Returns the token that some text begins with. One that marks its own end needs nothing that has
/// run on from it.
pub fn leading(text: &str) -> &str {
    let ends = |it: char| !it.is_ascii_alphanumeric() && !matches!(it, '-' | '_');
    text.split(ends).next().unwrap_or_default()
}

/// Returns the query of a token that `write` made.
pub fn read(token: &str) -> Result<String, ParseError> {
    read_within(token, LONGEST_TOKEN)
}

/// Returns the query of such a token, which may have up to `longest` characters.
pub fn read_within(token: &str, longest: usize) -> Result<String, ParseError> {
    let mut query = decode(token, longest)?;
    if query.pop() == Some(';') { Ok(query) } else { Err(ParseError::TokenUnreadable) }
}

/// Returns the query of a token that has no mark at its end.
pub fn read_unmarked(token: &str) -> Result<String, ParseError> {
    decode(token, LONGEST_TOKEN)
}

/// Returns all that a token of up to `longest` characters holds.
fn decode(token: &str, longest: usize) -> Result<String, ParseError> {
    if token.len() > longest {
        return Err(ParseError::TokenTooLong(longest));
    }
    let bytes = URL_SAFE_NO_PAD.decode(token.trim_end_matches('=')).unwrap_or_default();
    let query = String::from_utf8(bytes).ok().filter(|query| query.contains('='));
    query.ok_or(ParseError::TokenUnreadable)
}
