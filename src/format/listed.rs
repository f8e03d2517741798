//! Finds the words in a list as people write one, or save it from a spreadsheet.

use crate::games::Game;
use crate::scoring::Code;
use crate::words::Spelled;

/// What stands between entries.
const SEPARATORS: [char; 11] =
    ['\n', '\r', ',', ';', '\t', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '，', '|'];
/// What may stand around an entry: quotes, bullets, brackets and full stops.
const TRIMMINGS: &str = "\"'“”„‘’«»()[]-–—*•·◦▪●#.!?";
/// What is unseen, and comes with text that is copied from a page or a file.
const UNSEEN: [char; 7] =
    ['\u{feff}', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{1a}'];
/// What stands between a word and its meaning.
const GLOSS_MARKS: [&str; 4] = [" - ", " – ", " — ", " = "];
/// The most bytes in a word as it is written, so that any set fits its link.
const LONGEST_SPELLING: usize = 44;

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
    /// It is the heading of the list.
    Heading,
}

impl LeftOut {
    /// Returns the name that the catalogue knows the reason by.
    pub fn name(self) -> &'static str {
        ["short", "long", "spaced", "symbols", "garbled", "repeated", "heading"][self as usize]
    }
}

/// What was understood of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    /// The words, in order.
    pub words: Vec<Spelled>,
    /// Each entry that was left out, as it was written.
    pub left_out: Vec<(String, LeftOut)>,
}

/// Returns a piece of text without what stands around it, or any number of a list before it.
fn bare(piece: &str) -> &str {
    let trim = |text| str::trim_matches(text, |it| TRIMMINGS.contains(it));
    let piece = trim(piece);
    let unnumbered = piece.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_number = unnumbered.is_empty() || unnumbered.starts_with(['.', ')', ':', '-']);
    if is_number { trim(unnumbered.trim_start_matches(':')) } else { piece }
}

/// Splits a line such as "1. island - land in water" into its one word and that word's meaning.
fn glossed(line: &str) -> Option<(&str, &str)> {
    let count = |text: &str| text.split_whitespace().filter(|it| !bare(it).is_empty()).count();
    let (word, meaning) = GLOSS_MARKS.iter().find_map(|mark| line.split_once(mark))?;
    let is_run = GLOSS_MARKS.iter().any(|mark| meaning.contains(mark));
    (count(word) == 1 && count(meaning) > 1 && !is_run).then_some((word, meaning.trim()))
}

/// Returns the entries of a list, each as the words that it has.
fn entries<'a>(text: &'a str) -> Vec<Vec<&'a str>> {
    let words = |cell: &'a str| {
        let pieces: Vec<&str> = cell.split_whitespace().collect();
        // The number in a heading such as "Week 2:" is not that of an entry.
        if pieces.len() > 1 && cell.trim_end().ends_with(':') {
            return pieces;
        }
        let pieces = pieces.into_iter().map(bare);
        pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>()
    };
    let cells: Vec<_> = text.split(SEPARATORS).map(words).filter(|it| !it.is_empty()).collect();
    let is_heading = |cell: &[&str]| cell[cell.len() - 1].ends_with(':');
    // A space is a separator only in a list that mostly has no other.
    let body = || cells.iter().filter(|cell| !is_heading(cell));
    if 2 * body().filter(|cell| cell.len() > 1).count() <= body().count() {
        return cells;
    }
    let pieces = cells.iter().flat_map(|it| it.chunks(if is_heading(it) { it.len() } else { 1 }));
    pieces.map(Vec::from).collect()
}

/// Returns the word that an entry is, at any of a game's lengths.
fn word(entry: &str, game: &Game) -> Result<Code, LeftOut> {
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

impl Listed {
    /// Reads a list of words for a game. `headings` has, between spaces, the words that are taken
    /// for a heading if one has a capital and comes before the first word.
    pub fn read(text: &str, game: &Game, headings: &str) -> Self {
        let text = text.replace(UNSEEN, "");
        let lines = || text.split(['\n', '\r']);
        let words = Vec::from_iter(lines().map(|line| glossed(line).map_or(line, |it| it.0)));
        let meanings = lines().filter_map(|line| Some(glossed(line)?.1.to_owned()));
        let mut entries = Vec::from_iter(entries(&words.join("\n")).iter().map(|it| it.join(" ")));
        entries.extend(meanings);
        let fold = |text: &str| game.language().alphabet().fold(text);
        let is_heading = |entry: &str| {
            headings.split(' ').any(|heading| fold(heading) == fold(entry))
                && entry.starts_with(char::is_uppercase)
        };
        let mut listed = Self::default();
        for entry in &entries {
            let read = match word(entry, game) {
                _ if listed.words.is_empty() && is_heading(entry) => Err(LeftOut::Heading),
                Ok(word) if listed.words.iter().any(|it| it.code == word) => Err(LeftOut::Repeated),
                read => read,
            };
            match read {
                Ok(word) => listed.words.push(Spelled::new(word, entry)),
                Err(reason) => listed.left_out.push((entry.clone(), reason)),
            }
        }
        listed
    }
}
