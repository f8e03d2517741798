//! The entries in one cell of a list, and the words that they are.

use crate::format::cues::{ARTICLE, PART_OF_SPEECH, has_digit, has_letter, is_wordlike};
use crate::format::spelling::LONGEST_SPELLING;
use crate::games::Game;
use crate::scoring::Code;

/// What stands between the entries of a cell.
const SEPARATORS: [char; 6] = ['\n', ',', ';', '\t', '|', '•'];
/// The marks around a note, such as a part of speech or a pronunciation.
const NOTE_MARKS: [(&str, char); 3] = [("(", ')'), ("[", ']'), (" /", '/')];

/// Why an entry is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// It has too few letters.
    Short,
    /// It has too many.
    Long,
    /// It is several words.
    Spaced,
    /// It has something that is no letter of the language.
    Symbols,
    /// It has a character that was lost when its file was read.
    Garbled,
    /// It came earlier too.
    Repeated,
    /// It is a heading.
    Heading,
    /// The player dropped it.
    Dropped,
}

impl LeftOut {
    /// Returns the name that the catalogue knows the reason by.
    pub fn name(self) -> &'static str {
        ["short", "long", "spaced", "symbols", "garbled", "repeated", "heading", "dropped"]
            [self as usize]
    }
}

/// Returns a text without the quotes, bullets and stops around it.
pub fn bare(text: &str) -> &str {
    text.trim_matches(|it| {
        !is_wordlike(it) && it != char::REPLACEMENT_CHARACTER && it != '<' && it != '>'
    })
}

/// Returns a line without the bullet, or the number or letter of a list, that it begins with.
pub fn unnumbered(line: &str) -> &str {
    let line = line.trim_start_matches(|it: char| !is_wordlike(it) && !"\"<\u{fffd}".contains(it));
    let (label, rest) = line.split_at(line.find(|it| !is_wordlike(it)).unwrap_or(line.len()));
    let is_number = !label.is_empty() && !has_letter(label);
    let is_roman = !label.is_empty() && label.chars().all(|it| "ivxIVX".contains(it));
    let is_letter = (label.chars().count() == 1 || is_roman) && rest.starts_with(['.', ')']);
    if is_number || is_letter {
        rest.trim_start_matches(|it| ".):-–— \u{20e3}".contains(it))
    } else {
        line
    }
}

/// Returns a text without its notes in brackets, unless they are all that it has.
pub fn without_notes(text: &str) -> String {
    let mut kept = text.to_owned();
    for (open, close) in NOTE_MARKS {
        let noted = std::mem::take(&mut kept);
        for (index, part) in noted.split(open).enumerate() {
            // A slash that stands apart separates words.
            match part.split_once(close).filter(|_| index > 0 && !part.starts_with(' ')) {
                Some((_, after)) => kept.replace_range(kept.trim_end().len().., after),
                None => kept.extend([if index > 0 { open } else { "" }, part]),
            }
        }
    }
    if has_letter(&kept) { kept } else { text.into() }
}

/// Returns the words in some text, without numbering. A number after a word stays.
pub fn pieces(text: &str) -> Vec<&str> {
    let is_part_of_speech = |piece: &str| piece.ends_with('.') && PART_OF_SPEECH.has(bare(piece));
    let pieces = unnumbered(text).split(' ').filter(|piece| !is_part_of_speech(piece));
    let unglued = |piece| if has_letter(piece) { unnumbered(piece) } else { piece };
    pieces.map(|piece| bare(unglued(piece))).filter(|piece| !piece.is_empty()).collect()
}

/// Returns the entries in a cell. One that ends in a colon is a heading, and keeps it.
pub fn entries(cell: &str) -> Vec<String> {
    let entry = |text: &str| match pieces(text)[..] {
        _ if text.trim_end().ends_with(':') => text.trim().to_owned(),
        [article, word] if ARTICLE.has(article) && !has_digit(word) => word.into(),
        [word] if let Some(("l" | "L", word)) = word.split_once(['\'', '’']) => word.into(),
        ref pieces => pieces.join(" "),
    };
    // A raised dot within a word only divides its syllables.
    let cell = without_notes(cell).replace(" / ", ",").replace(" · ", ",").replace('·', "");
    cell.split(SEPARATORS).map(entry).filter(|entry| has_letter(entry)).collect()
}

/// Tells whether an entry is one word, of whatever length and language.
pub fn is_one_word(entry: &str) -> bool {
    !entry.contains([' ', ':']) && !has_digit(entry)
}

/// Returns the word that an entry is, at any of a game's lengths.
pub fn word(entry: &str, game: &Game) -> Result<Code, LeftOut> {
    let (alphabet, lengths) = (game.language().alphabet(), game.lengths());
    let folded = alphabet.fold(entry);
    match folded.chars().count() {
        _ if entry.contains(char::REPLACEMENT_CHARACTER) => Err(LeftOut::Garbled),
        _ if entry.ends_with(':') => Err(LeftOut::Heading),
        _ if entry.contains(' ') => Err(LeftOut::Spaced),
        _ if !alphabet.spells(&folded) => Err(LeftOut::Symbols),
        _ if entry.len() > LONGEST_SPELLING => Err(LeftOut::Long),
        length if length < *lengths.start() => Err(LeftOut::Short),
        length => Code::parse(&folded).filter(|_| lengths.contains(&length)).ok_or(LeftOut::Long),
    }
}
