//! Plays whole games by the hints that the page would give.

use crate::coach::dispatch::Coach;
use crate::coach::protocol::{Finding, Recommendation, Request};
use crate::play::{Puzzle, Round, Situation};
use crate::scoring::Code;

/// Takes the guess to play from a hint.
pub type Pick = fn(&Recommendation) -> Code;

/// Returns what a hint ends on, unless the clues conflict.
pub fn settled_hint(coach: &mut Coach, question: Request) -> Option<Recommendation> {
    let mut reply = coach.answer(question)?;
    while reply.percent < 100 {
        reply = coach.answer(Request::Continue)?;
    }
    if let Finding::Advice(advice) = reply.finding { advice.best } else { None }
}

/// Plays one game after another on several boards.
pub struct Autoplayer {
    coach: Coach,
    /// Which guess of a hint it plays.
    pick: Pick,
    /// The first question of the last game, and its answer, which the next may share.
    opener: Option<(Request, Code)>,
}

impl Autoplayer {
    /// Returns a player that follows a coach.
    pub fn new(coach: Coach, pick: Pick) -> Self {
        Self { coach, pick, opener: None }
    }

    /// Returns a puzzle's round once it is over, or once the coach has no guess for it.
    pub fn play(&mut self, puzzle: Puzzle) -> Round {
        let mut round = Round::new(puzzle);
        while let Some(guess) = self.next_guess(&round)
            && round.record(guess).is_ok()
        {}
        round
    }

    /// Returns the hint for a round, unless it is over.
    fn next_guess(&mut self, round: &Round) -> Option<Code> {
        let boards = Situation::of_boards(round, false);
        let chosen = boards.iter().position(|it| !it.is_solved()).filter(|_| !round.is_over())?;
        let question = Request::hint(boards, chosen);
        if let Some((_, guess)) = self.opener.as_ref().filter(|known| known.0 == question) {
            return Some(*guess);
        }
        let guess = (self.pick)(&settled_hint(&mut self.coach, question.clone())?);
        if round.turns().is_empty() {
            self.opener = Some((question, guess));
        }
        Some(guess)
    }
}
