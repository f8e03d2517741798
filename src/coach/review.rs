//! Judges each turn of a finished game on one board.

use super::analyst::{Analyst, advised};
use super::balance::{Judged, add_up, reply};
use super::choice::LOSS;
use super::findings::{Certainty, Owed, Review};
use super::grading::appraise;
use super::messages::Reply;
use super::narrowing::narrowing;
use super::own_game::OwnGame;
use super::position::Position;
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
    judged: Vec<Judged>,
    own_game: OwnGame,
    review: Option<Review>,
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
            judged: Vec::new(),
            review: None,
        }
    }

    /// Works on, and returns the review once it has scores. The coach's own game comes last.
    pub fn step(&mut self, analyst: &mut Analyst) -> Reply {
        self.review = self.review.take().or_else(|| self.score(analyst));
        if let Some(review) = &mut self.review {
            review.coached = self.own_game.play(analyst);
        }
        reply(self.review.as_ref(), self.judged.len(), self.turns.len())
    }

    /// Judges the turns that are left, and then adds the game up.
    fn score(&mut self, analyst: &mut Analyst) -> Option<Review> {
        while let Some(turn) = self.turns.get(self.judged.len()) {
            let (before, has_won) = (&self.position, turn.guess == self.secret);
            let (appraisal, value) = appraise(analyst, before, turn.guess, has_won)?;
            analyst.spend(before.effort());
            let after = before.after(turn).or_only(self.secret);
            let candidates = (&before.candidates, &after.candidates);
            let narrowing = narrowing(candidates, turn, after.field(), self.first_count);
            self.judged.push(Judged { appraisal, value, narrowing });
            self.position = after;
        }
        let Position { situation, .. } = &self.position;
        Some(if self.turns.last().is_some_and(|turn| turn.guess == self.secret) {
            add_up(&self.judged, None, Certainty::Proven)
        } else if situation.setup.limit == Some(self.turns.len() as u32) {
            add_up(&self.judged, Some(Owed::Loss(LOSS)), Certainty::Proven)
        } else {
            let best = advised(&analyst.plan(&self.position)?, &self.position).0;
            add_up(
                &self.judged,
                Some(Owed::Needed(best.value(self.position.count()))),
                best.certainty,
            )
        })
    }
}
