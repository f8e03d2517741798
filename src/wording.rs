//! Small pieces of English that messages share.

/// Writes a number with commas between its thousands.
pub fn grouped(number: u32) -> String {
    let mut text = number.to_string();
    let mut at = text.len();
    while at > 3 {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// Writes a count and its noun: "1 guess", "2 guesses".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count as u32))
}

/// Names a place in a row, counting from 0: "1st", "2nd". No row is longer than eleven.
pub fn ordinal(place: usize) -> String {
    format!("{}{}", place + 1, ["st", "nd", "rd", "th"][place.min(3)])
}

/// Joins items as a sentence would: "A, B and C".
pub fn listed(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.join(""),
    }
}

/// Quotes text from outside, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    let end = text.char_indices().nth(24).map_or(text.len(), |(at, _)| at);
    let (kept, rest) = text.split_at_checked(end).unwrap_or_default();
    format!("“{kept}{}”", if rest.is_empty() { "" } else { "…" })
}

/// Returns a letter in upper case.
pub fn capital(letter: u8) -> char {
    char::from(letter.to_ascii_uppercase())
}
