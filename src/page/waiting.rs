//! What stands in for a screen until its word list or its riddle arrives. The screen beneath is left
//! as it is.

use super::common::Page;
use super::effect::Download;
use super::model::Needs;
use crate::coach::protocol::{Finding, Request};
use crate::play::{Puzzle, Setup};
use crate::words::ListId;

/// Something that must arrive before a screen can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A word list.
    Words(ListId),
    /// A riddle, which the coach sets.
    Riddle,
}

impl Waiting {
    /// Tells whether it has failed to come, or has taken too long.
    pub fn has_failed(self, page: &Page) -> bool {
        match self {
            Self::Words(list) => page.downloads.has_failed(Download::Words(list)),
            Self::Riddle => page.coach.progress().has_failed,
        }
    }
}

/// A free game that has been asked for, and has no puzzle yet.
#[derive(Clone, Copy)]
pub struct PendingGame {
    setup: Setup,
    /// What a riddle is set from.
    seed: u32,
}

impl PendingGame {
    /// Asks for a game with some settings.
    pub fn new(setup: Setup, page: &mut Page) -> Self {
        Self { setup, seed: page.env.random.bits() as u32 }
    }

    /// Returns what it takes to make the puzzle.
    pub fn needs(self) -> Needs {
        let question =
            self.setup.mode.is_riddle().then_some(Request::Riddle(self.setup, self.seed));
        Needs { words: Some(self.setup.game), question, ..Needs::default() }
    }

    /// Returns the puzzle, unless it is a riddle that the coach has yet to set. Its words must be at
    /// hand.
    pub fn puzzle(self, page: &mut Page) -> Option<Puzzle> {
        match page.coach.answer() {
            _ if !self.setup.mode.is_riddle() => Some(page.env.deal(self.setup)),
            Some(Finding::Riddle(secret, given)) => {
                Some(Puzzle { given: given.clone(), ..Puzzle::new(self.setup, *secret) })
            }
            _ => None,
        }
    }
}
