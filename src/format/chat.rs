//! Finding the links in some pasted text, such as a whole chat.

use percent_encoding::percent_decode_str;

/// The most characters that are read at once. A year's chat of six players has about 700,000.
pub const LONGEST_CHAT: usize = 1_000_000;

/// Returns each address in some text, from its `#` on, in the order of the text.
pub fn addresses_in(text: &str) -> Vec<String> {
    // A mail filter may have wrapped a link inside one of its own.
    let plain = percent_decode_str(text).decode_utf8_lossy();
    let ends = |it: char| !it.is_ascii_alphanumeric() && !"-_/.=…".contains(it);
    let address = |rest: &str| format!("#/{}", rest.split(ends).next().unwrap_or_default());
    plain.split("#/").skip(1).map(address).collect()
}
