//! A finished game from the history.

use super::action::Move;
use super::guessing::Guessing;
use crate::format::Record;
use crate::play::Provenance;

/// A game that is only looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recalling {
    /// The game.
    pub record: Record,
    /// Where its result came from.
    pub provenance: Provenance,
    /// The player's side of it, which notes stray typing so that Enter does not leave by accident.
    pub guessing: Guessing,
}

impl Recalling {
    /// Lays out a finished game.
    pub fn new(record: Record, provenance: Provenance) -> Self {
        Self { guessing: Guessing::new(*record.round.game(), ""), record, provenance }
    }

    /// Makes a move.
    pub(super) fn make(&mut self, made: Move) {
        if let Move::Input(input) = made {
            self.guessing.take(&self.record.round, input);
        }
    }
}
