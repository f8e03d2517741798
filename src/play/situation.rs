//! A game as its player sees it.

use super::round::Round;
use super::setup::Setup;
use crate::scoring::Turn;
use serde::{Deserialize, Serialize};

/// The rules and the clues so far. There is no place in it for the secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    /// The game's settings.
    pub setup: Setup,
    /// Whether another game chose the secret, which then need not be one of ours.
    pub has_external_secret: bool,
    /// Every clue on the board.
    pub turns: Vec<Turn>,
}

impl Situation {
    /// Returns a game of our own after some turns.
    pub fn new(setup: Setup, turns: Vec<Turn>) -> Self {
        Self { setup, has_external_secret: false, turns }
    }

    /// Returns a game whose secret another game or a player chose, after some turns. If it goes on
    /// past its limit, it has none that we know.
    pub fn external(setup: Setup, turns: Vec<Turn>) -> Self {
        let limit = setup.limit.filter(|&limit| turns.len() < limit as usize);
        Self { setup: Setup { limit, ..setup }, has_external_secret: true, turns }
    }

    /// Returns what the player of a round can see.
    pub fn of(round: &Round, has_external_secret: bool) -> Self {
        Self { setup: *round.setup(), has_external_secret, turns: round.clues() }
    }

    /// Returns what the player of a round can see of each of its boards.
    pub fn of_boards(round: &Round, has_external_secret: bool) -> Vec<Self> {
        let setup = Setup { boards: 1, ..*round.setup() };
        round
            .boards()
            .iter()
            .map(|board| Self { setup, has_external_secret, turns: round.clues_on(board) })
            .collect()
    }

    /// Tells whether the last clue says that its guess is the secret.
    pub fn is_solved(&self) -> bool {
        self.turns.last().is_some_and(|turn| self.setup.game.scoring().is_win(turn))
    }

    /// Returns the game as it stood after some of its turns.
    pub fn rewound(&self, turns: usize) -> Self {
        Self { turns: self.turns[..turns].to_vec(), ..*self }
    }

    /// Returns how many guesses remain, if there is a limit. A game that goes on has at least one.
    pub fn turns_left(&self) -> Option<u32> {
        Some(self.setup.limit?.saturating_sub(self.turns.len() as u32).max(1))
    }
}
