//! A byte for each letter of every language, so that the coach can score any of them in bulk.

/// The letters beyond ASCII, in order. The build gathers them from the languages' alphabets.
const OTHER_LETTERS: &[char] = include!(concat!(env!("OUT_DIR"), "/letters.rs"));
/// The byte of the first of those. An ASCII character is its own.
const FIRST_OTHER: u8 = 128;

/// Returns the byte that stands for a character, if one does. The bytes sort as the characters do,
/// but may differ from build to build, so they are never stored.
pub fn symbol_of(character: char) -> Option<u8> {
    match u8::try_from(character) {
        Ok(symbol) if symbol.is_ascii() => Some(symbol),
        _ => OTHER_LETTERS.iter().position(|&it| it == character).map(|at| FIRST_OTHER + at as u8),
    }
}

/// Returns the character that a byte stands for.
pub fn character_of(symbol: u8) -> char {
    let other = symbol.checked_sub(FIRST_OTHER).and_then(|at| OTHER_LETTERS.get(usize::from(at)));
    other.copied().unwrap_or(symbol.into())
}

/// Returns every byte that a code can have in it.
pub fn all_symbols() -> impl Iterator<Item = u8> {
    (b'0'..=b'9').chain(b'a'..=b'z').chain((FIRST_OTHER..=u8::MAX).take(OTHER_LETTERS.len()))
}
