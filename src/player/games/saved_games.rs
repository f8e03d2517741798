//! Every saved game of one kind, sorted by whether it counts.

use super::copies::{by_game, distinct, first_finished, is_same_game};
use super::{history, slots};
use crate::format::{Identity, Locator, Origin, Record};
use crate::games::{Kind, Series};
use crate::play::{Date, Provenance};
use crate::player::store::storage::Storage;

/// Some saved games, each list oldest first. Statistics are made from `results` alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames {
    /// The first finished copy of each game.
    pub results: Vec<Record>,
    /// Finished games that are kept and not counted: later copies, and the player's own secrets.
    pub uncounted: Vec<Record>,
    /// Games that can be played on.
    pub unfinished: Vec<Record>,
}

impl SavedGames {
    /// Returns all the games of one kind.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        Self::matching(storage, kind, "")
    }

    /// Returns the daily puzzles of one series.
    pub fn dailies(storage: &mut Storage, series: Series) -> Self {
        Self::matching(storage, series.kind, "&daily=").of_series(series)
    }

    /// Tells whether a day's puzzle in some series has a result.
    pub fn has_daily_result(storage: &mut Storage, series: Series, date: Date) -> bool {
        let games = Self::matching(storage, series.kind, &Identity::Daily(date).needle());
        games.of_series(series).result_of(date).is_some()
    }

    /// Returns only those of the games that are in one series.
    fn of_series(mut self, series: Series) -> Self {
        for games in [&mut self.results, &mut self.uncounted, &mut self.unfinished] {
            games.retain(|game| game.series() == series);
        }
        self
    }

    /// Returns the games of one kind whose lines contain some text.
    pub fn matching(storage: &mut Storage, kind: Kind, needle: &str) -> Self {
        let mut records = history::stored(storage, kind, needle);
        records.extend(slots::open(storage, kind, needle));
        let mut results = distinct(records);
        let mut is_repeat = vec![false; results.len()];
        for game in by_game(&results).chunk_by(|a, b| a.0 == b.0).filter(|game| game.len() > 1) {
            let first = first_finished(game.iter().map(|copy| &results[copy.1]));
            for &(_, index) in game {
                let copy = &results[index];
                is_repeat[index] = first.is_some_and(|it| it != copy && is_same_game(it, copy));
            }
        }
        let mut is_repeat = is_repeat.into_iter();
        let is_no_result = |record: &mut Record| {
            is_repeat.next() == Some(true)
                || !record.round.is_over()
                || !record.provenance().is_score()
        };
        let (uncounted, unfinished) =
            results.extract_if(.., is_no_result).partition(|record| record.round.is_over());
        Self { results, uncounted, unfinished }
    }

    /// Returns the result of a day's puzzle.
    pub fn result_of(&self, date: Date) -> Option<&Record> {
        self.results.iter().rev().find(|game| game.origin == Origin::Daily(date))
    }

    /// Returns a day's result, or else its game in progress.
    pub fn game_of(&self, date: Date) -> Option<&Record> {
        self.all().find(|game| game.origin == Origin::Daily(date) && game.has_guesses())
    }

    /// Returns every game: those that count, then the other finished ones, then the rest.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Record> + Clone {
        self.results.iter().chain(&self.uncounted).chain(&self.unfinished)
    }
}

/// Returns the saved game that an address names.
pub fn find(storage: &mut Storage, kind: Kind, locator: Locator) -> Option<Record> {
    let copies = SavedGames::matching(storage, kind, &locator.game.needle());
    let on_branch = copies.all().rev().filter_map(|copy| Some((locator.distance(copy)?, copy)));
    on_branch.min_by_key(|found| found.0).map(|found| found.1).or(copies.all().next()).cloned()
}

/// Returns where the result of one copy of a game came from.
pub fn provenance(storage: &mut Storage, record: &Record) -> Provenance {
    let mut copies = history::copies(storage, record);
    copies.push(record.clone());
    match first_finished(&distinct(copies)) {
        Some(first) if first.round != record.round || first.id != record.id => Provenance::Repeated,
        _ => record.provenance(),
    }
}
