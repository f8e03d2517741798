//! Tells the lines above a list from the list itself.

use super::entry::{bare, entries, is_one_word, unnumbered};
use super::rows::Divider;
use crate::format::cues::{HEADING, has_digit, has_letter, words};

/// The most lines that may stand above a list.
const MOST_ABOVE: usize = 4;
/// How many of the lines that follow one are compared with it.
const COMPARED: usize = 12;

/// Returns the cells of a line that have letters in them.
fn cells(line: &str) -> Vec<String> {
    let mut cells = match Divider::of_line(line) {
        Divider::Space => vec![unnumbered(line).into()],
        divider => divider.rows(&[line]).concat(),
    };
    cells.retain(|cell| has_letter(cell));
    cells
}

/// Tells whether a line lacks the shape of those below it, in a way that a title does.
fn is_title(line: &str, below: &[&str]) -> bool {
    let is_set_off = below.first().is_some_and(|next| words(next).next().is_none());
    let others = Vec::from_iter(below.iter().copied().filter(|it| has_letter(it)).take(COMPARED));
    let first_cell = |line: &str| cells(line).into_iter().next().unwrap_or_default();
    let most = |holds: &dyn Fn(&str) -> bool| {
        2 * others.iter().filter(|it| holds(it)).count() > others.len()
    };
    let is_phrase = |line: &str| !entries(&first_cell(line)).iter().all(|entry| is_one_word(entry));
    let (own, text) = (cells(line), line.trim_end_matches([',', ';', '\t', ' ', '"']));
    let divider = Divider::of_line(line);
    let is_header = matches!(divider, Divider::Delimiter(_) | Divider::Gap)
        && own.len() > 1
        && (divider.is_delimiter_of(&others) || most(&|it| Divider::of_line(it) == divider));
    let is_numbered = |line: &str| line.trim_start().starts_with(|it: char| it.is_ascii_digit());
    let is_unlike = (is_phrase(line) && !others.iter().any(|it| is_phrase(it)))
        || (own.len() == 1 && others.iter().all(|it| cells(it).len() > 1))
        || (!is_numbered(line) && others.iter().all(|it| is_numbered(it)))
        || (is_phrase(line) && HEADING.is_in(line) && !most(&|it| HEADING.is_in(it)))
        || (is_set_off
            && below[1..].iter().take(2).all(|next| has_letter(next))
            && others.len() > 1);
    !others.is_empty()
        && !is_header
        && (text.ends_with(':')
            || line.starts_with("# ")
            || (has_digit(&first_cell(line)) && !most(&|it| has_digit(&first_cell(it))))
            || (is_unlike && bare(line).starts_with(char::is_uppercase)))
}

/// Splits some lines into those above the list, without what stands around each, and the list's.
pub fn split_off<'a>(mut lines: &'a [&'a str]) -> (Vec<&'a str>, &'a [&'a str]) {
    let mut above = Vec::new();
    while let [line, below @ ..] = lines {
        // A spreadsheet may name its delimiter first.
        if has_letter(line) && !line.trim_start_matches('"').starts_with("sep=") {
            if above.len() == MOST_ABOVE || !is_title(line, below) {
                break;
            }
            above.push(line.trim_matches(|it| "#*_,;:\"\t ".contains(it)));
        }
        lines = below;
    }
    (above, lines)
}
