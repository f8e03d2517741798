//! Finds the lines within a list that are not of it, such as the heading of a section, or the end of
//! a letter.

use super::entry::{bare, unnumbered};
use crate::format::cues::{FAREWELL, commonest, has_letter, is_wordlike, words};

/// How a line is set.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    /// The mark that it begins with. Every number counts as `1`.
    mark: Option<char>,
    is_capitalised: bool,
    is_in_capitals: bool,
}

impl Style {
    /// Returns the style of a line.
    fn of(line: &str) -> Self {
        let first = line.trim_start().chars().next().filter(|it| !"\"“'".contains(*it));
        let is_numbered = first.is_some_and(is_wordlike) && unnumbered(line) != line.trim_start();
        Self {
            mark: if is_numbered { Some('1') } else { first.filter(|&it| !is_wordlike(it)) },
            is_capitalised: unnumbered(line).starts_with(char::is_uppercase),
            is_in_capitals: !line.contains(char::is_lowercase),
        }
    }
}

/// Tells whether one of some lines is a word that heads those below it, which have the `usual` style.
fn is_heading(lines: &[&str], at: usize, usual: Style) -> bool {
    let has_style = |line: &&str| has_letter(line) && Style::of(line) == usual;
    let leads = |at: usize| {
        words(lines[at]).count() == 1
            && !has_style(&lines[at])
            && lines.get(at + 1).is_some_and(has_style)
    };
    let begins_section = |at: usize| leads(at) && at > 0 && !has_letter(lines[at - 1]);
    let style = Style::of(lines[at]);
    let lacks_bullet = usual.mark.is_some() && style.mark.is_none_or(|it| "#*".contains(it));
    // A capital alone is not enough there, as a phone gives one to the first word of all.
    let is_first_section = || {
        style.mark != usual.mark
            || style.is_in_capitals != usual.is_in_capitals
            || (0..lines.len()).any(begins_section)
    };
    leads(at) && (lacks_bullet || begins_section(at) || (at == 0 && is_first_section()))
}

/// Splits some lines into the asides, without what stands around each, and the list's own.
pub fn split_off<'a>(lines: &[&'a str]) -> (Vec<&'a str>, Vec<&'a str>) {
    let written = lines.iter().filter(|line| has_letter(line));
    let Some(usual) = commonest(&Vec::from_iter(written.map(|line| Style::of(line)))) else {
        return Default::default();
    };
    let is_farewell = |line: &&str| {
        let is_cued = words(line).next().is_some_and(|word| FAREWELL.has(word));
        let is_set_apart =
            !usual.is_capitalised || (line.ends_with(',') && line.matches(',').count() == 1);
        is_cued && Style::of(line).is_capitalised && is_set_apart
    };
    let end = lines.iter().rposition(is_farewell).filter(|&at| at > 0).unwrap_or(lines.len());
    let (mut asides, mut own) = (Vec::new(), Vec::new());
    for (at, &line) in lines.iter().enumerate() {
        // A label with a blank after it is for the pupil to fill in.
        let is_blank = line.contains("___") && Style::of(line) != usual;
        if at >= end || is_blank || is_heading(lines, at, usual) {
            asides.extend(has_letter(line).then(|| bare(line)));
        } else {
            own.push(line);
        }
    }
    (asides, own)
}
