//! An address as a messenger delivers it: escaped, tagged, or run into the sentence around it.

use percent_encoding::percent_decode_str;

/// Tells whether a character can end an address. A token that ends in `-` or `_` was written by
/// hand, and one that is followed by them is far more likely to be in italics.
fn can_end(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || ('À'..'\u{2000}').contains(&symbol)
}

/// What is left of an address once it has been unwrapped.
pub struct Path {
    /// The path, without its `#`.
    pub text: String,
    /// Whether an ellipsis followed it, as one does where a link was cut short.
    pub trails_off: bool,
}

impl Path {
    /// Unwraps the part of an address from its `#` on.
    pub fn of(hash: &str) -> Self {
        let decoded = percent_decode_str(hash).decode_utf8_lossy();
        let untagged = decoded.trim_start_matches('#').split(['?', '&', '#']).next().unwrap_or("");
        let trimmed = untagged.trim_end_matches(|symbol| !can_end(symbol));
        let tail = &untagged[trimmed.len()..];
        // With nothing left, it was no address of ours and not an empty one.
        let text = if trimmed.is_empty() && !tail.is_ascii() { untagged } else { trimmed };
        Self { text: text.into(), trails_off: tail.contains('…') || tail.contains("...") }
    }
}
