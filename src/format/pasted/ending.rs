//! What a pasted game says of how it ended. A win is never assumed past words or marks that were not
//! understood, as those may tell of a loss.

use super::found::Found;
use super::parts::{Part, Score};
use crate::format::cues::{Cue, DENIAL, LOSS, WIN, has_digit, words};

/// What may follow the last guess and say nothing.
const CLOSING_MARKS: &str = ".,;!|*_`'\"”’»";
/// What celebrates a win.
const CHEERS: [char; 4] = ['🎯', '🎉', '✅', '🥳'];

/// What a text says of how its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It was won, or the text ends with its last guess.
    Found,
    /// It was won in so many guesses.
    FoundIn(usize),
    /// It was lost.
    Lost,
    /// It says something more, which may mean either.
    Unclear,
}

/// Tells whether a chunk has the look of a score, such as "0/6", and was not read as one.
fn is_odd_score(chunk: &str) -> bool {
    chunk.split_once('/').is_some_and(|(taken, limit)| {
        taken.chars().count() == 1 && limit.len() == 1 && has_digit(limit) && limit >= "5"
    })
}

impl Ending {
    /// Reads the ending of some parts. `spell` writes a piece of text as the guesses are written.
    pub(super) fn of(
        parts: &[Part],
        score: Option<&Score>,
        found: &Found,
        spell: &dyn Fn(&str) -> String,
    ) -> Self {
        let is_guess = |word: &str| found.guesses().any(|guess| guess == spell(word));
        let said = |parts: &[Part], cue: &Cue| {
            parts.iter().flat_map(|it| words(&it.text)).any(|word| cue.has(word) && !is_guess(word))
        };
        let closing = &parts[parts.len().saturating_sub(1)..];
        let last = closing.iter().map(|part| spell(&part.text)).collect::<String>();
        let last = last.trim_end_matches(|it| CLOSING_MARKS.contains(it));
        let is_denied =
            said(parts, &DENIAL) || parts.iter().any(|part| part.text.split(' ').any(is_odd_score));
        match score.map(|score| score.taken) {
            Some(Some(taken)) => Self::FoundIn(taken as usize),
            Some(None) => Self::Lost,
            None if let Some(rows) = found.winning_rows => Self::FoundIn(rows),
            None if found.is_won == Some(true) => Self::Found,
            None if found.is_won == Some(false) => Self::Lost,
            None if said(parts, &LOSS) => Self::Lost,
            None if is_denied => Self::Unclear,
            None if said(closing, &WIN) || last.ends_with(CHEERS) => Self::Found,
            None if found.guesses().last().is_some_and(|it| last.ends_with(it)) => Self::Found,
            None => Self::Unclear,
        }
    }
}
