//! One secret, and the clues that guesses have earned against it.

use crate::scoring::{Code, Mark, Turn};

/// One board of a round. It has no guess after the one that solved it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// What guesses are scored against: a secret of the puzzle, or the adversary's latest witness.
    pub(super) secret: Option<Code>,
    pub(super) turns: Vec<Turn>,
}

impl Board {
    /// Returns a board that has had no guess.
    pub(super) fn new(secret: Option<Code>) -> Self {
        Self { secret, turns: Vec::new() }
    }

    /// Returns its guesses, with their clues.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Returns a mark for each guess, which says only whether it was the secret. Which way each
    /// number missed would spell out the secret of anyone who halves.
    pub fn hits(&self) -> Vec<Mark> {
        let is_hit = |turn: &Turn| Some(turn.guess) == self.secret;
        self.turns.iter().map(|it| if is_hit(it) { Mark::Correct } else { Mark::Wrong }).collect()
    }

    /// Tells whether its secret has been guessed.
    pub fn is_solved(&self) -> bool {
        self.turns.last().is_some_and(|turn| Some(turn.guess) == self.secret)
    }
}

/// A guess as a list of a whole round shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedGuess {
    /// The guess.
    pub guess: Code,
    /// The guess with its clue. On several boards it has one only if it solved a board.
    pub turn: Option<Turn>,
}

/// What the player may see of one of several boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pane {
    /// Its clues.
    pub turns: Vec<Turn>,
    /// Whether its secret has been guessed.
    pub is_solved: bool,
    /// Its secret, once that is known to have been missed.
    pub missed: Option<Code>,
}
