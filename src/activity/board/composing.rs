//! Choosing a secret for a friend.

use super::row::ActiveRow;
use crate::activity::action::Move;
use crate::format::Challenge;
use crate::play::{Puzzle, Setup};
use crate::words::Dictionary;

/// A secret that is being entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Composing {
    /// The settings that the friend will play with.
    pub setup: Setup,
    /// The secret so far.
    pub row: ActiveRow,
}

impl Composing {
    /// Begins with an empty row.
    pub fn new(setup: Setup) -> Self {
        Self { setup, row: ActiveRow::new(setup.game, "") }
    }

    /// Makes a move, and returns the challenge if that completed one.
    pub(super) fn make(&mut self, dictionary: &Dictionary, made: Move) -> Option<Challenge> {
        let game = self.setup.game;
        match made {
            Move::Input(input) => self.row.take(input, None),
            Move::Enter | Move::Submit => {
                let secret = self.row.checked(|text| {
                    let secret = game.read(text)?;
                    game.allow(&secret, &[], dictionary).map(|()| secret)
                })?;
                let puzzle = Puzzle::chosen(self.setup, secret, dictionary);
                return Some(Challenge { puzzle, rival: None });
            }
            _ => {}
        }
        None
    }
}
