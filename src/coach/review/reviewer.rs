//! Judges each turn of a finished game on one board.

use super::balance::{GradedTurn, add_up, reply};
use super::grading::grade_guess;
use super::narrowing::narrowing;
use super::own_game::OwnGame;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::evaluate::priced_guess::LOSS;
use crate::coach::protocol::{Certainty, Grade, Owed, Reply, Review};
use crate::play::Situation;
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// The work on one review.
pub struct Reviewer {
    turns: Vec<Turn>,
    secret: Code,
    first_count: u32,
    /// The position before the next turn to judge.
    position: Position,
    graded: Vec<GradedTurn>,
    own_game: OwnGame,
    review: Option<Review>,
}

/// Judges one turn of a game that began with so many secrets, and returns that with the position
/// after it.
pub fn grade_turn(
    evaluator: &mut Evaluator,
    before: &Position,
    turn: &Turn,
    secret: Code,
    first_count: u32,
) -> Option<(GradedTurn, Position)> {
    let (graded_guess, value) = grade_guess(evaluator, before, turn.guess, turn.guess == secret)?;
    evaluator.spend(before.effort());
    let after = before.after(turn).or_only(secret);
    let candidates = (&before.candidates, &after.candidates);
    let narrowing = narrowing(candidates, turn, after.remaining(), first_count);
    Some((GradedTurn { graded_guess, value, narrowing }, after))
}

impl Reviewer {
    /// Begins the review of a finished game.
    pub fn new(game: Situation, secret: Code, dictionary: &Dictionary) -> Self {
        let position = Position::of(&game.rewound(0), dictionary);
        Self {
            turns: game.turns,
            secret,
            first_count: position.count() as u32,
            own_game: OwnGame::new(position.clone(), secret),
            position,
            graded: Vec::new(),
            review: None,
        }
    }

    /// Works on, and returns the review once it has scores. The coach's own game comes last.
    pub fn step(&mut self, evaluator: &mut Evaluator) -> Reply {
        self.review = self.review.take().or_else(|| self.score(evaluator));
        if let Some(review) = &mut self.review {
            review.coached = self.own_game.play(evaluator);
        }
        reply(self.review.as_ref(), self.graded.len(), self.turns.len())
    }

    /// Judges the turns that are left, and then adds the game up.
    fn score(&mut self, evaluator: &mut Evaluator) -> Option<Review> {
        while let Some(turn) = self.turns.get(self.graded.len()) {
            let (graded, after) =
                grade_turn(evaluator, &self.position, turn, self.secret, self.first_count)?;
            if graded.graded_guess.grade == Grade::Best {
                self.own_game.follow(self.graded.len(), turn);
            }
            self.graded.push(graded);
            self.position = after;
        }
        let Position { situation, .. } = &self.position;
        Some(if self.turns.last().is_some_and(|turn| turn.guess == self.secret) {
            add_up(&self.graded, None, Certainty::Proven)
        } else if situation.setup.limit == Some(self.turns.len() as u32) {
            add_up(&self.graded, Some(Owed::Loss(LOSS)), Certainty::Proven)
        } else {
            let best = evaluator.advise(&self.position)?.given;
            add_up(
                &self.graded,
                Some(Owed::Needed(best.value(self.position.count()))),
                best.certainty,
            )
        })
    }
}
