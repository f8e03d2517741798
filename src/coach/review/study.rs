//! Works out the review of a game while it is still being played, from the clues alone.

use super::grading::grade_guess;
use super::own_game::OwnGame;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::protocol::Grade;
use crate::play::Situation;
use crate::words::Dictionary;

/// With no more secrets left than this, the coach's own game against each is played in advance.
const MOST_REHEARSED: usize = 16;

/// The work that is still to be done. All that it finds stays with the evaluator.
pub struct Study {
    now: Position,
    /// The first position whose guess has yet to be weighed.
    earlier: Position,
    games: Vec<OwnGame>,
}

impl Study {
    /// Begins to study a game in progress.
    pub fn new(situation: &Situation, dictionary: &Dictionary) -> Self {
        let start = Position::of(&situation.rewound(0), dictionary);
        let now = situation.turns.iter().fold(start.clone(), |position, turn| position.after(turn));
        let few = now.candidates.secrets.iter().filter(|_| now.count() <= MOST_REHEARSED);
        let games = few.map(|&secret| OwnGame::new(start.clone(), secret)).collect();
        Self { now, earlier: start, games }
    }

    /// Works on, and returns `None` until all is done.
    pub fn work(&mut self, evaluator: &mut Evaluator) -> Option<()> {
        if self.now.count() == 0 {
            return Some(());
        }
        // This comes first, because a hint needs the very same work.
        evaluator.plan(&self.now)?;
        while let Some(turn) = self.now.situation.turns.get(self.earlier.situation.turns.len()) {
            let (graded_guess, _) = grade_guess(evaluator, &self.earlier, turn.guess, false)?;
            evaluator.spend(self.earlier.effort())?;
            let index = self.earlier.situation.turns.len();
            for game in self.games.iter_mut().filter(|_| graded_guess.grade == Grade::Best) {
                game.follow(index, turn);
            }
            self.earlier = self.earlier.after(turn);
        }
        while let Some(game) = self.games.last_mut() {
            game.play(evaluator)?;
            self.games.pop();
        }
        Some(())
    }
}
