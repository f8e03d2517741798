//! The game that the coach plays, against a given secret.

use crate::coach::evaluate::evaluator::{Evaluator, advised};
use crate::coach::evaluate::position::Position;
use crate::coach::evaluate::priced_guess::PricedGuess;
use crate::coach::protocol::{Certainty, Grade, Guesses};
use crate::scoring::{Code, Turn};

/// The coach's game so far.
pub struct OwnGame {
    position: Position,
    secret: Code,
}

impl OwnGame {
    /// Begins a game from its first position.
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

    /// Returns the hint's everyday word if that is about as good, since a player can learn from it,
    /// and otherwise its best guess.
    fn choose(&self, (best, everyday): (PricedGuess, Option<PricedGuess>)) -> Code {
        let count = self.position.count();
        let is_about_as_good = |plain: &PricedGuess| {
            let cost = Guesses(plain.value(count).0 - best.value(count).0);
            plain.certainty >= best.certainty.min(Certainty::BestFound)
                && plain.outcome.losses == best.outcome.losses
                && !Grade::of(cost).is_fault()
        };
        everyday.filter(is_about_as_good).unwrap_or(best).guess
    }

    /// Plays on, and returns the turns once the game is over.
    pub fn play(&mut self, evaluator: &mut Evaluator) -> Option<Vec<Turn>> {
        while !self.is_over() {
            let guess = self.choose(advised(&evaluator.plan(&self.position)?, &self.position));
            evaluator.spend(self.position.effort())?;
            let clue = self.position.candidates.game.score(&guess, &self.secret);
            self.position = self.position.after(&Turn { guess, clue });
        }
        Some(self.position.situation.turns.clone())
    }
}
