//! How the player stands with the daily puzzles of one day.

use super::history;
use super::query::GameQuery;
use super::saved_games::SavedGames;
use crate::games::Kind;
use crate::play::Date;
use crate::player::items::settings::Settings;
use crate::player::store::storage::Storage;

/// The games whose daily puzzle the player has finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Done(Vec<Kind>);

impl Done {
    /// Returns what storage has of one day, in the language of the player's words.
    pub fn load(storage: &mut Storage, date: Date) -> Self {
        let settings = Settings::load(storage);
        let is_done =
            |&kind: &Kind| SavedGames::has_daily_result(storage, settings.series(kind), date);
        Self(Kind::ALL.into_iter().filter(is_done).collect())
    }

    /// Returns how many are done.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Tells whether a game's puzzle is done.
    pub fn has(&self, kind: Kind) -> bool {
        self.0.contains(&kind)
    }

    /// Returns the first game whose puzzle is still to be finished.
    pub fn next(&self) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&kind| !self.has(kind))
    }
}

/// Tells whether the player has finished a daily puzzle in another language than that of their words.
pub fn has_other_language(storage: &mut Storage) -> bool {
    let settings = Settings::load(storage);
    Kind::ALL.into_iter().filter(|kind| kind.has_words()).any(|kind| {
        let query = GameQuery::DailiesNotIn(settings.series(kind).language);
        !history::matching(storage, kind, query).is_empty()
    })
}
