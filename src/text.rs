//! Text files as editors save them.

/// Returns a file's text, from UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|symbol| symbol.unwrap_or('?')).collect()
    };
    let text: String = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    text.trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{feff}', '\u{1a}', '\0', ' ', '\t', '\r', '\n'])
        .into()
}
