//! Freeing some of a full storage, by removing old games that a backup has.

use super::history;
use super::saved_games::SavedGames;
use crate::format::Origin;
use crate::games::Kind;
use crate::player::store::storage::Storage;

/// One in so many of the finished free games is removed.
const ONE_IN: usize = 4;

/// The oldest of the finished free games, by their ids in rising order. Daily puzzles and challenges
/// are never among them, so no run of days is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OldGames(Vec<u64>);

impl OldGames {
    /// Returns the games that could be removed now, if there are any.
    pub fn find(storage: &mut Storage) -> Option<Self> {
        let mut finished: Vec<(u64, u64)> = Vec::new();
        for kind in Kind::ALL {
            let SavedGames { results, unfinished, .. } = SavedGames::load(storage, kind);
            let free = results.iter().filter(|game| game.origin == Origin::Free);
            let settled = free.filter(|game| unfinished.iter().all(|copy| copy.id != game.id));
            finished.extend(settled.map(|game| (game.at, game.id)));
        }
        finished.sort_unstable();
        finished.truncate(finished.len().div_ceil(ONE_IN));
        let mut ids: Vec<(u64, u64)> = finished.into_iter().map(|(at, id)| (id, at)).collect();
        ids.sort_unstable();
        (!ids.is_empty()).then(|| Self(ids.into_iter().map(|game| game.0).collect()))
    }

    /// Returns how many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Removes every copy of them from the history.
    pub fn remove(self, storage: &mut Storage) {
        for kind in Kind::ALL {
            history::remove(storage, kind, &|game| {
                game.origin == Origin::Free && self.0.binary_search(&game.id).is_ok()
            });
        }
    }
}
