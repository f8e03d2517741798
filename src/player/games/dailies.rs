//! How the player stands with the daily puzzles of one day.

use super::history;
use super::query::GameQuery;
use super::saved_games::SavedGames;
use crate::games::{Kind, Series};
use crate::play::{Date, halving};
use crate::player::items::settings::{Choice, Setting, Settings};
use crate::player::store::storage::Storage;

/// The liar is offered once so many of the latest daily puzzles have been halved perfectly,
const PERFECT_DAYS: usize = 3;
/// of so many.
const LATEST_DAYS: usize = 7;

/// The daily puzzles that make the player's day, each with whether it is finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(Vec<(Series, bool)>);

impl Dailies {
    /// Returns what storage has of one day, in the language of the player's words.
    pub fn load(storage: &mut Storage, date: Date) -> Self {
        let chosen = Settings::load(storage).dailies().into_iter();
        Self(chosen.map(|it| (it, SavedGames::has_daily_result(storage, it, date))).collect())
    }

    /// Returns how many are finished, and how many there are.
    pub fn done_of(&self) -> (usize, usize) {
        (self.0.len() - self.unfinished().count(), self.0.len())
    }

    /// Tells whether a game has some of the puzzles, and all of those are finished.
    pub fn is_done_with(&self, kind: Kind) -> bool {
        self.0.iter().any(|(it, _)| it.kind == kind) && self.unfinished().all(|it| it.kind != kind)
    }

    /// Returns those that are still to be finished.
    pub fn unfinished(&self) -> impl Iterator<Item = Series> {
        self.0.iter().filter(|(_, is_done)| !is_done).map(|&(series, _)| series)
    }
}

/// Returns the daily puzzle that the liar's is offered in place of, if halving has made it a chore.
pub fn outgrown(storage: &mut Storage) -> Option<Series> {
    let settings = Settings::load(storage);
    let chosen = settings.dailies();
    let lacks_liar = |it: &&Series| it.against_the_liar().is_some_and(|it| !chosen.contains(&it));
    let is_open = settings.get(Setting::LiarOffer) == Choice::Open;
    let series = *chosen.iter().find(lacks_liar).filter(|_| is_open)?;
    let results = SavedGames::dailies(storage, series).results;
    let latest = results.iter().rev().take(LATEST_DAYS);
    let perfect = latest.filter(|game| !game.hinted && halving::is_perfect(&game.record().round));
    (perfect.count() >= PERFECT_DAYS).then_some(series)
}

/// Tells whether the player has finished a daily puzzle in another language than that of their words.
pub fn has_other_language(storage: &mut Storage) -> bool {
    let settings = Settings::load(storage);
    Kind::ALL.into_iter().filter(|kind| kind.has_words()).any(|kind| {
        let query = GameQuery::DailiesNotIn(settings.series(kind).language);
        !history::matching(storage, kind, query).is_empty()
    })
}
