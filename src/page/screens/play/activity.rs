//! What the player is doing at a board.

use super::clues::EnteringClues;
use super::guessing::{Guessing, Saved};
use super::shape::Shape;
use crate::format::{Origin, Record};
use crate::play::Round;
use std::ops::{Deref, DerefMut};

/// What the player is doing at a board. It has the methods of a `Shape`.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time, in a box")]
pub enum Activity {
    /// Entering guesses, or a secret for someone else to guess.
    Guessing(Guessing),
    /// Entering the clues of a game whose secret the page does not know.
    Clues(EnteringClues),
}

impl Activity {
    /// Returns the activity if it is guessing.
    pub fn guessing(&self) -> Option<&Guessing> {
        if let Self::Guessing(guessing) = self { Some(guessing) } else { None }
    }

    /// Returns the round on the board, if a secret is being guessed.
    pub fn round(&self) -> Option<&Round> {
        self.guessing()?.round()
    }

    /// Returns the game on the board, if it is one of the player's saved games.
    pub fn saved(&self) -> Option<&Saved> {
        self.guessing()?.saved()
    }

    /// Returns the record of that game.
    pub fn record(&self) -> Option<&Record> {
        Some(&self.saved()?.record)
    }

    /// Returns how that game came to be played, unless it is only being looked at in the history.
    pub fn origin(&self) -> Option<Origin> {
        self.saved()?.origin()
    }

    /// Tells whether this is the game that the address of free play opens.
    pub fn is_free_game(&self) -> bool {
        self.saved().is_some_and(Saved::is_free_game)
    }
}

impl Deref for Activity {
    type Target = dyn Shape;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Guessing(guessing) => guessing,
            Self::Clues(clues) => clues,
        }
    }
}

impl DerefMut for Activity {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Guessing(guessing) => guessing,
            Self::Clues(clues) => clues,
        }
    }
}
