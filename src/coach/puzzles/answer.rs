//! Grades the answer to a drill, and plays it and the coach's guess against one secret.

use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::protocol::{GradedAnswer, TurnComment, TurnReview};
use crate::coach::review::grading::grade_guess;
use crate::coach::review::narrowing::narrowing;
use crate::scoring::{Code, Turn};

/// Returns what the coach makes of a guess, or of none. A drill that has no secret is given one.
pub fn grade_answer(
    evaluator: &mut Evaluator,
    position: &Position,
    guess: Option<Code>,
    secret: Option<Code>,
) -> Option<GradedAnswer> {
    let secret = secret.unwrap_or(position.candidates.secrets[position.count() / 2]);
    let coached = evaluator.advise(position)?.given.guess;
    let mut play = |guess: Code| {
        // Whether it happens to win has no bearing on a drill's grade.
        let comment = TurnComment::Weighed(grade_guess(evaluator, position, guess, false)?.0);
        let turn = Turn { guess, clue: position.candidates.game.score(&guess, &secret) };
        let after = position.after(&turn).or_only(secret);
        let candidates = (&position.candidates, &after.candidates);
        let narrowing = narrowing(candidates, &turn, after.remaining(), position.count() as u32);
        Some((turn, TurnReview { comment, luck: None, narrowing }))
    };
    let own = match guess {
        Some(guess) => Some(play(guess)?),
        None => None,
    };
    Some(GradedAnswer { secret, own, coachs: play(coached)? })
}
