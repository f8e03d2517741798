//! The player against one friend, puzzle by puzzle.

use super::own_games::own_results;
use super::people::Person;
use crate::format::{DailyResult, Locator};
use crate::play::{Date, Round};
use crate::player::items::extra_guesses::ExtraGuesses;
use crate::player::store::SavedGame;
use crate::player::store::storage::Storage;
use std::cmp::Ordering;

/// One daily puzzle that the friend has played.
pub struct Meeting {
    /// Their result, without its guesses.
    pub theirs: DailyResult,
    /// The player's result and game, once their answer has shown.
    pub ours: Option<(DailyResult, SavedGame)>,
    guesses: Option<String>,
}

impl Meeting {
    /// Returns the player's round, and the friend's if they sent it, once the player has finished.
    pub fn rounds(&self) -> Option<(Round, Option<Round>)> {
        let ours = self.ours.as_ref()?.1.record().round;
        let theirs = DailyResult { guesses: self.guesses.clone(), ..self.theirs.clone() };
        let theirs = theirs.round(ours.puzzle());
        Some((ours, theirs))
    }
}

/// The puzzles that a friend has played up to today, the latest day first.
pub struct HeadToHead(pub Vec<Meeting>);

impl HeadToHead {
    /// Returns what storage has of a friend.
    pub fn load(storage: &mut Storage, friend: &Person, today: Date) -> Self {
        let mut results = friend.results(storage);
        results.retain(|result| result.date <= today);
        let own = own_results(storage, results.first().map_or(today, |first| first.date));
        let guessed_on = ExtraGuesses::open_games(storage);
        let is_shown = |game: &SavedGame| {
            guessed_on.is_empty() || !guessed_on.contains(&Locator::of_copy(&game.record()))
        };
        let meeting = |theirs: &DailyResult| {
            let place = own.binary_search_by_key(&theirs.puzzle(), |it| it.0.puzzle()).ok();
            let ours = place.map(|place| own[place].clone()).filter(|it| is_shown(&it.1));
            Meeting {
                theirs: DailyResult { guesses: None, ..theirs.clone() },
                ours,
                guesses: theirs.guesses.clone(),
            }
        };
        Self(results.chunk_by(|a, b| a.date == b.date).rev().flatten().map(meeting).collect())
    }

    /// Returns how many of the puzzles that both played the player won, drew and lost.
    pub fn won_drawn_lost(&self) -> [usize; 3] {
        let outcome =
            |it: &Meeting| Some(it.ours.as_ref()?.0.score.taken.cmp(&it.theirs.score.taken));
        let count = |wanted| self.0.iter().filter(|it| outcome(it) == Some(wanted)).count();
        [Ordering::Less, Ordering::Equal, Ordering::Greater].map(count)
    }
}
