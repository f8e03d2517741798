//! The saved games of one kind, sorted by whether they count.

use super::copies::{by_game, distinct, first_finished, game_number, is_same_game};
use super::query::GameQuery;
use super::{history, slots};
use crate::format::{GameSummary, Identity, Locator, Origin, Record};
use crate::games::{Kind, Series};
use crate::play::{Date, Provenance};
use crate::player::store::SavedGame;
use crate::player::store::storage::Storage;

/// Some saved games, each list oldest first. Statistics are made from `results` alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames {
    /// The first finished copy of each game.
    pub results: Vec<SavedGame>,
    /// Finished games that are kept and not counted: later copies, and the player's own secrets.
    pub uncounted: Vec<SavedGame>,
    /// Games that can be played on.
    pub unfinished: Vec<SavedGame>,
}

impl SavedGames {
    /// Returns all the games of one kind.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        Self::matching(storage, kind, GameQuery::All)
    }

    /// Returns the daily puzzles of one series.
    pub fn dailies(storage: &mut Storage, series: Series) -> Self {
        Self::matching(storage, series.kind, GameQuery::Dailies(series))
    }

    /// Tells whether a day's puzzle in some series has a result.
    pub fn has_daily_result(storage: &mut Storage, series: Series, date: Date) -> bool {
        let games = history::matching(storage, series.kind, GameQuery::Game(Identity::Daily(date)));
        games.iter().any(|game| game.series == series && game.status.is_over())
    }

    /// Returns the games of one kind that a query asks for.
    pub fn matching(storage: &mut Storage, kind: Kind, query: GameQuery) -> Self {
        let mut copies = history::matching(storage, kind, query);
        copies.extend(slots::open(storage, kind, query));
        Self::of(&copies)
    }

    /// Returns the games of one kind that can be played on, without sorting the rest.
    pub fn unfinished(storage: &mut Storage, kind: Kind) -> Vec<SavedGame> {
        let mut copies = history::matching(storage, kind, GameQuery::All);
        copies.extend(slots::open(storage, kind, GameQuery::All));
        let open = copies.iter().filter(|copy| !copy.status.is_over());
        let open = by_game(&mut open.map(|copy| (copy.identity(), copy.series)));
        copies.retain(|copy| {
            let number = game_number(copy.identity(), copy.series);
            open.binary_search_by_key(&number, |game| game.0).is_ok()
        });
        Self::of(&copies).unfinished
    }

    /// Sorts some copies of games.
    fn of(copies: &[SavedGame]) -> Self {
        let mut games = Self::default();
        for game in by_game(&mut copies.iter().map(|it| (it.identity(), it.series)))
            .chunk_by(|a, b| a.0 == b.0)
        {
            match game {
                [only] => games.file(copies[only.1].clone(), false),
                _ => games.file_copies(game.iter().map(|copy| copies[copy.1].record()).collect()),
            }
        }
        Self {
            results: oldest_first(&games.results),
            uncounted: oldest_first(&games.uncounted),
            unfinished: oldest_first(&games.unfinished),
        }
    }

    /// Adds one copy of a game to the list that it belongs in.
    fn file(&mut self, game: SavedGame, is_repeat: bool) {
        let list = match game.status.is_over() {
            false => &mut self.unfinished,
            true if is_repeat || !game.provenance().is_score() => &mut self.uncounted,
            true => &mut self.results,
        };
        list.push(game);
    }

    /// Adds those of some copies of one game that no other includes.
    fn file_copies(&mut self, copies: Vec<Record>) {
        let copies = distinct(copies);
        let first = first_finished(&copies);
        for copy in &copies {
            self.file(copy.into(), first.is_some_and(|it| it != copy && is_same_game(it, copy)));
        }
    }

    /// Returns a day's result, or else its game in progress.
    pub fn game_of(&self, date: Date) -> Option<&SavedGame> {
        let is_of_date = |game: &&SavedGame| game.origin == Origin::Daily(date) && game.guesses > 0;
        // The days that are asked about are mostly recent.
        let result = self.results.iter().rfind(is_of_date);
        result.or_else(|| self.uncounted.iter().chain(&self.unfinished).find(is_of_date))
    }

    /// Returns every game: those that count, then the other finished ones, then the rest.
    pub fn all(&self) -> impl Iterator<Item = &SavedGame> {
        self.results.iter().chain(&self.uncounted).chain(&self.unfinished)
    }

    /// Returns every game in full, in that order.
    pub fn records(&self) -> Vec<Record> {
        self.all().map(SavedGame::record).collect()
    }

    /// Returns the summaries of the games that count.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = &GameSummary> {
        self.results.iter().map(|game| &**game)
    }
}

/// Returns some games in the order in which they were last played.
fn oldest_first(games: &[SavedGame]) -> Vec<SavedGame> {
    let mut order: Vec<(u64, usize)> = games.iter().map(|game| game.at).zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index)| games[index].clone()).collect()
}

/// Returns the saved game that an address names.
pub fn find(storage: &mut Storage, kind: Kind, locator: Locator) -> Option<Record> {
    let copies = SavedGames::matching(storage, kind, GameQuery::Game(locator.game)).records();
    let on_branch = copies.iter().rev().filter_map(|copy| Some((locator.distance(copy)?, copy)));
    on_branch.min_by_key(|found| found.0).map(|found| found.1).or(copies.first()).cloned()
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
