//! A finished game that is being reviewed or replayed, wherever it came from.

use crate::format::{ExternalGame, Locator, Record, Route, Subject};
use crate::player::games::saved_games;
use crate::player::store::storage::Storage;

/// A finished game, and how an address names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// What its addresses name it by.
    pub subject: Subject,
    /// The game.
    pub game: ExternalGame,
    /// Its record, if it is one of the player's saved games.
    pub record: Option<Record>,
}

impl Finished {
    /// Returns a game that is not saved.
    pub fn external(game: ExternalGame) -> Self {
        Self { subject: Subject::External(game.clone().into()), game, record: None }
    }

    /// Returns a saved game, if it is over. To show one that is not would give its secret away.
    pub fn saved(record: Record) -> Option<Self> {
        record.round.is_over().then(|| Self {
            subject: Subject::Saved(record.kind(), Locator::of_copy(&record)),
            game: ExternalGame::new(record.round.clone(), false),
            record: Some(record),
        })
    }

    /// Returns the game that an address names.
    pub(super) fn find(subject: Subject, storage: &mut Storage) -> Option<Self> {
        match subject {
            Subject::Saved(kind, locator) => {
                Self::saved(saved_games::find(storage, kind, locator)?)
            }
            Subject::External(game) => Some(Self::external(*game)),
        }
    }

    /// Returns the address of a link to the game's review that works on any device, if it fits.
    pub fn public_route(&self) -> Option<Route> {
        self.game.fits_a_link().then(|| Route::Review(Subject::External(self.game.clone().into())))
    }
}
