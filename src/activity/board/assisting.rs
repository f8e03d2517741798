//! Taking down a game that is played elsewhere, for the coach to advise on.

use super::row::ActiveRow;
use crate::activity::action::Move;
use crate::play::Setup;
use crate::player::notes::Notes;
use crate::player::storage::Storage;

/// The assistant's notes, and the next guess to go in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assisting {
    /// The guesses and their clues.
    pub notes: Notes,
    /// The guess that is being entered.
    pub row: ActiveRow,
    /// The notes that New game cleared, while they can be brought back.
    pub(super) cleared: Option<Notes>,
}

impl Assisting {
    /// Carries on with some notes.
    pub fn new(notes: Notes) -> Self {
        Self { row: ActiveRow::new(notes.setup.game, ""), notes, cleared: None }
    }

    /// Replaces the stored notes with blank ones. `earlier` is the assistant on the screen, if any.
    pub(in crate::activity) fn start(
        storage: &mut Storage,
        setup: Setup,
        earlier: Option<&Self>,
    ) -> Self {
        let stored = Some(Notes::load(storage, setup.game.kind()));
        // A double tap finds the notes already blank, and must keep the way back.
        let cleared = stored.filter(|old| !old.turns.is_empty());
        let cleared = cleared.or_else(|| earlier?.cleared.clone());
        let notes = Notes::new(setup);
        notes.save(storage);
        Self { cleared, ..Self::new(notes) }
    }

    /// Makes a move.
    pub(super) fn make(&mut self, storage: &mut Storage, made: Move) {
        let game = self.notes.setup.game;
        match made {
            Move::Input(input) => return self.row.take(input, None),
            Move::Enter | Move::Submit => {
                // The other game's word need not be in our list.
                let Some(guess) = self.row.checked(|text| game.read(text)) else { return };
                self.notes.add(guess);
                self.row.clear();
            }
            Move::Cycle(turn, part) => self.notes.cycle(turn, part),
            Move::Forget(turn) => self.notes.remove(turn),
            Move::Undo if let Some(notes) = self.cleared.take() => *self = Self::new(notes),
            _ => return,
        }
        self.cleared = None;
        self.notes.save(storage);
    }
}
