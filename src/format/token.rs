//! A query or some bytes as the last part of a link. That hides a secret from a glance, no more.

use super::error::ParseError;
use super::fingerprint::fingerprint;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// The most characters in a token. The longest game with a turn limit needs about 1,700.
pub const LONGEST_TOKEN: usize = 2000;

/// The most characters in a token of bytes that is sent, which leaves room for the site's address.
pub const LONGEST_SENT: usize = LONGEST_TOKEN - 150;

/// How many characters at the end of a token of bytes check the rest.
const CHECK: usize = 4;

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

/// Returns the token of some bytes. It ends in a check, by which one that was cut or changed is known.
pub fn write_bytes(bytes: &[u8]) -> String {
    with_check(&URL_SAFE_NO_PAD.encode(bytes))
}

/// Returns some text followed by its check.
fn with_check(text: &str) -> String {
    format!("{text}{:0CHECK$x}", fingerprint(text) % (1 << (4 * CHECK)))
}

/// Returns the bytes of a token that `write_bytes` made.
pub fn read_bytes(token: &str) -> Result<Vec<u8>, ParseError> {
    if token.len() > LONGEST_TOKEN {
        return Err(ParseError::TokenTooLong(LONGEST_TOKEN));
    }
    let text = token.get(..token.len().saturating_sub(CHECK)).filter(|it| with_check(it) == token);
    text.and_then(|text| URL_SAFE_NO_PAD.decode(text).ok()).ok_or(ParseError::TokenUnreadable)
}
