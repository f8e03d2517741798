//! Cuts the lines of a list into cells, at whatever most of them are divided by.

use super::entry::{pieces, unnumbered, without_notes};
use crate::format::cues::{commonest, has_letter};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// What stands between a word and its meaning, or between a label and its value.
const GLOSS_MARKS: [&str; 9] = [":", "=", "–", "—", "→", "->", " -", "- ", "…"];

/// What the lines of a list are divided by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Divider {
    /// The delimiter of a table, which may just be what stands between words.
    Delimiter(u8),
    /// One of the `GLOSS_MARKS`.
    Gloss,
    /// Several spaces, which line the columns up.
    Gap,
    /// Spaces, or nothing.
    Space,
}

/// Splits a line at its first gloss mark, if there are letters on both sides of that.
fn glossed(line: &str) -> Option<(&str, &str)> {
    let line = unnumbered(line);
    let at = GLOSS_MARKS.iter().filter_map(|mark| line.find(mark)).min()?;
    let (word, gloss) = line.split_at(at);
    let gloss = gloss.trim_start_matches(|it| GLOSS_MARKS.iter().any(|mark| mark.contains(it)));
    (has_letter(word) && has_letter(gloss)).then_some((word, gloss))
}

impl Divider {
    /// Returns what one line is first divided by.
    pub fn of_line(line: &str) -> Self {
        // What is in quotes or in brackets divides nothing.
        let quoted = line.split('"').enumerate().map(|(at, it)| if at % 2 == 0 { it } else { "x" });
        let line = without_notes(&quoted.collect::<String>());
        let (whole, line) = (line.as_str(), unnumbered(&line));
        let before_gloss = glossed(line).map(|parts| parts.0);
        let has = |mark: u8| whole.contains(char::from(mark));
        let first = before_gloss.unwrap_or(whole).bytes().find(|mark| b",;".contains(mark));
        match b"\t|".iter().copied().find(|&mark| has(mark)).or(first) {
            // A tab may only set the words off from their numbers.
            Some(b'\t') if before_gloss.is_some() && !line.trim_start().contains('\t') => {
                Self::Gloss
            }
            Some(mark) => Self::Delimiter(mark),
            None if before_gloss.is_some() => Self::Gloss,
            None if line.trim().contains("  ") => Self::Gap,
            None => Self::Space,
        }
    }

    /// Tells whether this is a delimiter that each of some lines has.
    pub fn is_delimiter_of(self, lines: &[&str]) -> bool {
        matches!(self, Self::Delimiter(mark) if lines.iter().all(|it| it.contains(char::from(mark))))
    }

    /// Returns what most of the lines that are divided at all are divided by.
    pub fn of(lines: &[&str]) -> Self {
        let mut dividers: Vec<Self> = lines.iter().map(|line| Self::of_line(line)).collect();
        // The cells of a table may have other marks in them, and its first line seldom does.
        if let Some(first) = dividers.first().filter(|first| first.is_delimiter_of(lines)) {
            return *first;
        }
        let has_few_gaps =
            2 * dividers.iter().filter(|&&it| it == Self::Gap).count() <= lines.len();
        dividers.retain(|&it| it != Self::Space && !(it == Self::Gap && has_few_gaps));
        commonest(&dividers).unwrap_or(Self::Space)
    }

    /// Returns the cells of each line.
    pub fn rows(self, lines: &[&str]) -> Vec<Vec<String>> {
        let owned = |cells: &[&str]| cells.iter().map(|&cell| cell.to_owned()).collect();
        match self {
            Self::Delimiter(delimiter) => delimited(&(lines.join("\n") + "\n"), delimiter),
            Self::Gloss => lines.iter().flat_map(|line| pairs(line)).collect(),
            Self::Gap => Vec::from_iter(lines.iter().map(|line| {
                owned(&Vec::from_iter(
                    unnumbered(line).split("  ").filter(|it| !it.trim().is_empty()),
                ))
            })),
            Self::Space => Vec::from_iter(lines.iter().map(|line| {
                owned(&Vec::from_iter(
                    pieces(&without_notes(line)).into_iter().filter(|it| has_letter(it)),
                ))
            })),
        }
    }
}

/// Returns each word of a line with its gloss. A line may have several such pairs.
fn pairs(line: &str) -> Vec<Vec<String>> {
    let line = without_notes(line);
    let row = |text: &str| match glossed(text) {
        Some((word, gloss)) => vec![word.into(), gloss.into()],
        None => vec![text.into()],
    };
    let is_pairs = |mark: &char| {
        line.contains(*mark) && line.split(*mark).all(|it| !has_letter(it) || glossed(it).is_some())
    };
    if let Some(mark) = [';', ','].into_iter().find(is_pairs) {
        return line.split(mark).map(row).collect();
    }
    let mut cells = row(&line);
    // Words with a mark between each two are a list, as is a word with several glosses.
    while let Some(last) = cells.last().filter(|_| cells.len() > 1)
        && let Some((word, rest)) = glossed(last).filter(|parts| pieces(parts.0).len() == 1)
    {
        let split = [word.to_owned(), rest.to_owned()];
        cells.pop();
        cells.extend(split);
    }
    vec![cells]
}

/// Reads a table whose last line is ended.
fn delimited(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut input, mut cell, mut written) = (text.as_bytes(), vec![0; text.len()], 0);
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    loop {
        let (result, read, wrote) = reader.read_field(input, &mut cell[written..]);
        (input, written) = (&input[read..], written + wrote);
        match result {
            ReadFieldResult::Field { record_end } => {
                row.push(String::from_utf8_lossy(&cell[..std::mem::take(&mut written)]).into());
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
            }
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => return rows,
        }
    }
}
