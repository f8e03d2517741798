//! Where a game that is being played is saved, and how it keeps up with other tabs there.

use super::copies::includes;
use super::slots::{self, Slot};
use super::{history, merging, saved_games};
use crate::format::{Origin, Record};
use crate::play::Provenance;
use crate::player::store::storage::Storage;

/// Where a game is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveLocation {
    /// In its slot. The board follows whatever another tab puts there.
    Slot,
    /// In the history, because another game has the slot or this one has been finished.
    History {
        /// Whether another copy of the game was finished first.
        is_repeat: bool,
    },
}

impl SaveLocation {
    /// Returns where one copy of a saved game is kept.
    pub fn of(storage: &mut Storage, record: &Record) -> Self {
        let is_held = Slot::holding(record).peek(storage).as_ref() == Some(record);
        if is_held && !record.round.is_over() { Self::Slot } else { Self::history(storage, record) }
    }

    /// Returns the home of a copy that is kept in the history.
    fn history(storage: &mut Storage, record: &Record) -> Self {
        Self::History {
            is_repeat: saved_games::provenance(storage, record) == Provenance::Repeated,
        }
    }

    /// Saves a game.
    pub fn save(self, storage: &mut Storage, record: &Record) {
        match self {
            Self::Slot => slots::save(storage, record),
            Self::History { .. } => history::add(storage, record),
        }
    }

    /// Returns the slot that a game's half-entered guess is kept under.
    pub fn draft_slot(self, record: &Record) -> Slot {
        if self == Self::Slot { Slot::holding(record) } else { Slot::apart(record) }
    }

    /// Gives storage any guess of a game that it lacks, and returns what the board should now show.
    pub fn latest(&mut self, storage: &mut Storage, record: &Record) -> Option<Record> {
        if *self != Self::Slot {
            *self = Self::history(storage, record);
            return history::copies(storage, record).into_iter().find(|it| includes(it, record));
        }
        let held = Slot::holding(record).peek(storage);
        // Any other slot is emptied at the end, so it may look untouched once another tab has won.
        if record.origin == Origin::Free && held.as_ref() == Some(record) {
            return held;
        }
        // A finished copy is in the history already, unless another tab has undone it.
        let ours = Some(record).filter(|ours| ours.is_in_play());
        if let Some(copy) = ours.or(held.as_ref().filter(|held| !held.round.is_over())) {
            merging::keep(storage, copy);
        }
        slots::current(storage, record)
    }
}
