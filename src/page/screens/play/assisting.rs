//! Taking down a game that is played elsewhere, for the coach to advise on.

use super::action::Move;
use super::row::ActiveRow;
use crate::player::items::assistant_game::AssistantGame;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// A clue is taken as set once the clock has ticked so often since it was tapped.
const SETTLING_TICKS: u8 = 3;

/// The assistant's notes, and the next guess to go in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assisting {
    /// The guesses and their clues.
    pub notes: AssistantGame,
    /// The guess that is being entered.
    pub row: ActiveRow,
    /// The notes as they were before some were removed, while that can be undone.
    pub(super) before: Option<AssistantGame>,
    /// For how many more ticks of the clock the last clue that was tapped may still be half set.
    pub(in crate::page) settling: u8,
}

impl Assisting {
    /// Carries on with some notes.
    pub fn new(notes: AssistantGame) -> Self {
        Self { row: ActiveRow::new(notes.setup.game, ""), notes, before: None, settling: 0 }
    }

    /// Tells whether the player may yet be setting a clue, so that it is too soon to doubt it: one
    /// has just been tapped, or the newest is untouched and the next guess is not begun.
    pub fn awaits_clue(&self) -> bool {
        let untouched = self.notes.setup.game.scoring().first_clue();
        let is_untouched = self.notes.turns.last().is_some_and(|turn| turn.clue == untouched);
        self.settling > 0 || (is_untouched && self.row.is_empty())
    }

    /// Changes the notes, on top of what other tabs have done, and saves them. Any change that
    /// removes a turn can be undone.
    pub(in crate::page) fn change(
        &mut self,
        storage: &mut Storage,
        change: impl FnOnce(&mut AssistantGame),
    ) {
        self.sync(storage);
        let mut notes = self.notes.clone();
        change(&mut notes);
        // A double tap changes nothing, and must keep the way back.
        if notes != self.notes {
            self.before = (notes.turns.len() < self.notes.turns.len()).then(|| self.notes.clone());
            notes.save(storage);
            self.show(notes);
        }
    }

    /// Takes in what other tabs have noted, and gives them any guess that they lack.
    pub(super) fn sync(&mut self, storage: &mut Storage) {
        let stored = AssistantGame::load(storage, self.notes.setup.game.kind());
        let notes = stored.clone().merge(self.notes.clone());
        if notes != stored {
            notes.save(storage);
        }
        if notes != self.notes {
            self.before = None;
            self.show(notes);
        }
    }

    /// Puts other notes on the board.
    fn show(&mut self, notes: AssistantGame) {
        if notes.setup.game != self.row.game {
            self.row = ActiveRow::new(notes.setup.game, "");
        }
        self.notes = notes;
    }

    /// Changes the turn that is shown at an index, wherever another tab may have moved it to.
    fn change_turn(
        &mut self,
        storage: &mut Storage,
        index: usize,
        change: impl Fn(&mut AssistantGame, usize),
    ) {
        let Some(guess) = self.notes.turns.get(index).map(|turn| turn.guess) else { return };
        self.change(storage, |notes| {
            let has_guess = |&at: &usize| notes.turns.get(at).is_some_and(|it| it.guess == guess);
            if let Some(at) = [index].into_iter().chain(0..notes.turns.len()).find(has_guess) {
                change(notes, at);
            }
        });
    }

    /// Makes a move.
    pub(super) fn make(&mut self, storage: &mut Storage, made: Move) {
        match made {
            Move::Input(input) => self.row.take(input, None),
            Move::Enter | Move::Submit => {
                self.sync(storage);
                // The other game's word need not be in our list.
                let game = self.row.game;
                if let Some(guess) = self.row.checked(|text| game.read(text)) {
                    self.change(storage, |notes| notes.add(guess));
                    self.row.clear();
                }
            }
            Move::Cycle(turn, part) => {
                self.change_turn(storage, turn, |it, at| it.cycle(at, part));
                self.settling = SETTLING_TICKS;
            }
            Move::Forget(turn) => self.change_turn(storage, turn, AssistantGame::remove),
            Move::Undo => {
                self.sync(storage);
                if let Some(before) = self.before.take() {
                    self.change(storage, |notes| *notes = before);
                }
            }
            _ => {}
        }
    }
}
