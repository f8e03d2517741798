//! Grades the answer to a drill, and plays it and the coach's guess against one secret.

use crate::coach::evaluate::candidates::Candidates;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::protocol::{GradedAnswer, TurnComment, TurnReview};
use crate::coach::review::grading::grade_guess;
use crate::coach::review::narrowing::narrowing;
use crate::scoring::{Code, Turn};

/// Returns the secret against which a guess falls furthest short of the coach's.
fn most_telling(candidates: &Candidates, guess: &Code, coached: &Code) -> Code {
    let [ours, theirs] = [guess, coached].map(|guess| (guess, candidates.sizes(guess)));
    let shortfall = |secret: &&Code| {
        let [ours, theirs] = [&ours, &theirs].map(|(guess, sizes)| {
            if guess == secret {
                0
            } else {
                i64::from(sizes[&candidates.game.score(guess, secret)])
            }
        });
        ours - theirs
    };
    *candidates.secrets.iter().max_by_key(shortfall).unwrap_or(coached)
}

/// Returns what the coach makes of a guess, or of none. A drill that has no secret is given one,
/// which shows why the guess is a fault if it is.
pub fn grade_answer(
    evaluator: &mut Evaluator,
    position: &Position,
    guess: Option<Code>,
    secret: Option<Code>,
) -> Option<GradedAnswer> {
    let coached = evaluator.advise(position)?.given.guess;
    let is_fault = match guess {
        Some(guess) => grade_guess(evaluator, position, guess, false)?.0.grade.is_fault(),
        None => false,
    };
    let candidates = &position.candidates;
    let secret = match (secret, guess) {
        (Some(secret), _) => secret,
        (None, Some(guess)) if is_fault => most_telling(candidates, &guess, &coached),
        _ => candidates.secrets[position.count() / 2],
    };
    let mut play = |guess: Code| {
        // Whether it happens to win has no bearing on a drill's grade.
        let comment = TurnComment::Weighed(grade_guess(evaluator, position, guess, false)?.0);
        let turn = Turn { guess, clue: candidates.game.score(&guess, &secret) };
        let after = position.after(&turn).or_only(secret);
        let narrowing = narrowing(
            (candidates, &after.candidates),
            &turn,
            after.remaining(),
            position.count() as u32,
        );
        Some((turn, TurnReview { comment, luck: None, narrowing }))
    };
    let own = match guess {
        Some(guess) => Some(play(guess)?),
        None => None,
    };
    Some(GradedAnswer { secret, own, coachs: play(coached)? })
}
