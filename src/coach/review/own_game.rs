//! The game that the coach plays against a given secret, from where it parts with the player's.

use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::scoring::{Code, Turn};

/// The coach's game so far.
pub struct OwnGame {
    position: Position,
    secret: Code,
}

impl OwnGame {
    /// Takes a game over at a position.
    pub fn new(position: Position, secret: Code) -> Self {
        Self { position, secret }
    }

    /// Tells whether the game is won or lost. It is lost too once no word that we know fits.
    fn is_over(&self) -> bool {
        let (turns, limit) = (&self.position.situation.turns, self.position.situation.setup.limit);
        turns.last().is_some_and(|turn| turn.guess == self.secret)
            || limit == Some(turns.len() as u32)
            || self.position.count() == 0
    }

    /// Plays the player's guess at some turn, counting from 0, if it has played all theirs before.
    pub fn follow(&mut self, index: usize, turn: &Turn) {
        if self.position.situation.turns.len() == index && !self.is_over() {
            self.position = self.position.after(turn);
        }
    }

    /// Plays on, and returns the turns once the game is over.
    pub fn play(&mut self, evaluator: &mut Evaluator) -> Option<Vec<Turn>> {
        while !self.is_over() {
            let guess = evaluator.advise(&self.position)?.given.guess;
            evaluator.spend(self.position.effort())?;
            let clue = self.position.candidates.game.score(&guess, &self.secret);
            self.position = self.position.after(&Turn { guess, clue });
        }
        Some(self.position.situation.turns.clone())
    }
}
