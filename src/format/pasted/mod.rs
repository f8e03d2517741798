//! Finds a game in text that a player has typed or pasted, among whatever came with it.
//! `docs/pasting.md` gives the method.

mod answer;
mod found;
mod letter_clues;
mod numbering;
mod numbers;
mod parts;
mod pegs;
mod words;

pub use found::Entry;
pub use pegs::Colours;

use super::cues::{LOSS, words};
use crate::games::Game;
use crate::scoring::Scoring;
use found::Found;
use parts::{Part, Parts, Place};

/// What a text says of how its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing.
    Unsaid,
    /// It was won in so many guesses.
    Won(usize),
    /// It was lost.
    Lost,
    /// The last entry is set apart, and may be a guess or the answer that was missed.
    Unclear,
}

/// A game as a text tells it.
#[derive(Clone, Debug)]
pub struct Pasted {
    /// Each thing that may be a guess, in order.
    pub entries: Vec<Entry>,
    /// The answer, if the text names it.
    pub answer: Option<String>,
    /// How it ended.
    pub ending: Ending,
    /// Whether the player should check that the right things were taken as guesses.
    pub is_doubtful: bool,
    /// Its turn limit, if the text gives one.
    pub limit: Option<u32>,
    /// Its highest number, if the text gives a range.
    pub highest: Option<u32>,
}

/// Finds the guesses in some parts.
fn find(parts: &[Part], game: &Game, colours: &Colours) -> Found {
    match game.scoring() {
        Scoring::Marks { .. } => words::read(parts, game),
        Scoring::Counts { .. } => pegs::read(parts, game, colours),
        Scoring::Order { max } => numbers::read(parts, max),
    }
}

/// Returns the guesses in a short piece of text that has nothing else.
pub fn guesses(text: &str, game: &Game, colours: &Colours) -> Vec<String> {
    let part = Part { text: super::cues::tidied(text), place: Place::Line };
    find(&[part], game, colours).guesses().map(String::from).collect()
}

impl Pasted {
    /// Reads the text of a game.
    pub fn read(text: &str, game: &Game, colours: &Colours) -> Self {
        let Parts { mut parts, scores } = Parts::of(text, game.scoring());
        let answer = answer::take(&mut parts, &|text| guesses(text, game, colours));
        let found = find(&parts, game, colours);
        let score = scores.first().filter(|_| scores.len() == 1);
        let says_lost = |word: &str| {
            LOSS.has(word) && !found.guesses().any(|guess| guess.eq_ignore_ascii_case(word))
        };
        let is_lost = found.is_won == Some(false)
            || parts.iter().any(|part| words(&part.text).any(says_lost));
        let ending = match score.map(|score| score.taken) {
            Some(Some(taken)) => Ending::Won(taken as usize),
            Some(None) => Ending::Lost,
            None if let Some(rows) = found.winning_rows => Ending::Won(rows),
            None if is_lost => Ending::Lost,
            None if answer.is_none() && answer::is_last_labelled(&parts) => Ending::Unclear,
            None => Ending::Unsaid,
        };
        let count = found.guesses().count();
        let is_borne_out = ending == Ending::Won(count);
        let is_doubtful = (found.is_doubtful && !is_borne_out) || (scores.len() > 1 && count > 0);
        let (limit, highest) = (score.and_then(|score| score.limit), found.highest);
        Self { entries: found.entries, answer, ending, is_doubtful, limit, highest }
    }
}

/// Returns some rows of pegs as they are written in a link, which counts colours from 0. Players
/// count them from 1, as the keys do, unless they use a 0 in a game that has no tenth colour.
pub fn counted_from_zero(rows: &[String], game: &Game) -> Vec<String> {
    let is_by_keys = matches!(game.scoring(), Scoring::Counts { .. })
        && (game.size().range == 10 || !rows.iter().any(|row| row.contains('0')));
    let shift = |symbol: char| match symbol.to_digit(10).filter(|_| is_by_keys) {
        Some(key) => char::from(b'0' + (key as u8 + 9) % 10),
        None => symbol,
    };
    rows.iter().map(|row| row.chars().map(shift).collect()).collect()
}
