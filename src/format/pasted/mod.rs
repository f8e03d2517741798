//! Finds a game in text that a player has typed or pasted, among whatever came with it.
//! `docs/pasting.md` gives the method.

mod answer;
mod ending;
mod found;
mod letter_clues;
mod numbering;
mod numbers;
mod parts;
mod pegs;
mod words;

pub use ending::Ending;
pub use found::Entry;
pub use pegs::Colours;

use crate::games::Game;
use crate::scoring::Scoring;
use found::Found;
use parts::{Part, Parts, Place};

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

/// Returns a text without its spaces, and with each guess in it written as an entry is.
fn spelt(text: &str, game: &Game, colours: &Colours) -> String {
    let text = match game.scoring() {
        Scoring::Marks { .. } => game.language().alphabet().fold(text),
        Scoring::Counts { .. } => colours.keyed(text),
        Scoring::Order { .. } => text.into(),
    };
    text.replace([' ', ',', '.', '|'], "")
}

/// Returns the guesses in a short piece of text that has nothing else.
pub fn guesses(text: &str, game: &Game, colours: &Colours) -> Vec<String> {
    let part = Part { text: super::cues::tidied(text), place: Place::Line };
    find(&[part], game, colours).guesses().map(String::from).collect()
}

impl Pasted {
    /// Reads the text of a game.
    pub fn read(text: &str, game: &Game, colours: &Colours) -> Self {
        let Parts { mut parts, scores, senders } = Parts::of(text, game.scoring());
        let answer = answer::take(&mut parts, &|text| guesses(text, game, colours));
        let found = find(&parts, game, colours);
        let score = scores.first().filter(|_| scores.len() == 1);
        let ending = match Ending::of(&parts, score, &found, &|text| spelt(text, game, colours)) {
            Ending::Found if answer.is_none() && answer::is_last_labelled(&parts) => {
                Ending::Unclear
            }
            ending => ending,
        };
        let count = found.guesses().count();
        // The answer of a loss may have a line of its own, below a line of guesses.
        let is_uneven = !found.is_even() && ending != Ending::Lost;
        let has_others = senders.iter().any(|sender| *sender != senders[0]);
        let is_doubtful =
            found.is_doubtful || is_uneven || has_others || answer::is_spoken_of(&parts);
        let is_doubtful =
            (is_doubtful && ending != Ending::FoundIn(count)) || (scores.len() > 1 && count > 0);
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
