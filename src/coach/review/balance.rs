//! Adds up the turns of a game, as skill and luck.
//!
//! Each position has a value: the expected guesses under best play. A guess costs what it adds to
//! that value, and a clue's luck is what it takes off, so guesses = par + costs − luck exactly.

use super::scores;
use crate::coach::protocol::{
    Balance, Certainty, Finding, GradedGuess, Guesses, Lesson, Narrowing, Overview, Owed, Reply,
    Review, TurnComment, TurnReview,
};

/// How much of a review's work is counted as done once all but the coach's own game is.
const SCORED: u8 = 90;

/// What is known of one turn.
pub struct GradedTurn {
    pub graded_guess: GradedGuess,
    /// The expected guesses from here under best play.
    pub value: Guesses,
    pub narrowing: Narrowing,
}

impl From<GradedTurn> for TurnReview {
    /// Leaves the luck out, as that takes the value of the next turn.
    fn from(GradedTurn { graded_guess, narrowing, .. }: GradedTurn) -> Self {
        Self { comment: TurnComment::Weighed(graded_guess), luck: None, narrowing }
    }
}

/// Returns the one thing to take from some turns.
fn lesson(graded: &[GradedTurn]) -> Lesson {
    let turns = (0..graded.len() as u32).zip(graded).rev();
    let flawed = turns.filter_map(|(index, GradedTurn { graded_guess: it, .. })| {
        Some((index, it.habit()?, it.grade.is_fault(), it.cost))
    });
    match flawed.max_by_key(|&(_, _, is_fault, cost)| (is_fault, cost)) {
        Some((index, habit, true, _)) => Lesson::Slip(index, habit),
        Some((index, habit, false, _)) => Lesson::Polish(index, habit),
        None => Lesson::Flawless,
    }
}

/// Works out the luck of each clue, and the scores, given what was owed at the end.
pub fn add_up(graded: &[GradedTurn], owed: Option<Owed>, mut certainty: Certainty) -> Review {
    let last_value = match owed {
        Some(Owed::Loss(guesses)) => Guesses::average(guesses, 1),
        Some(Owed::Needed(guesses)) => guesses,
        None => Guesses(0),
    };
    let value_at = |index: usize| graded.get(index).map_or(last_value, |turn| turn.value);
    let (mut turns, mut charged, mut saved) = (Vec::new(), 0, 0);
    for (index, GradedTurn { graded_guess, value, narrowing }) in graded.iter().enumerate() {
        let luck = value.0 + graded_guess.cost.0 - Guesses::ONE.0 - value_at(index + 1).0;
        (charged, saved) = (charged + graded_guess.charge().0, saved + luck);
        certainty = certainty.min(graded_guess.certainty);
        turns.push(TurnReview {
            comment: TurnComment::Weighed(graded_guess.clone()),
            luck: Some(Guesses(luck)),
            narrowing: narrowing.clone(),
        });
    }
    let par = value_at(0);
    let balance = Balance {
        par,
        owed,
        certainty,
        skill_score: scores::skill(par, Guesses(charged)),
        luck_score: scores::luck(par, Guesses(saved)),
        lesson: lesson(graded),
    };
    Review { summary: Overview::Balance(balance), turns, coached: None }
}

/// Returns the reply of a review that has judged so many of so many turns, and may have its scores.
pub fn reply(review: Option<&Review>, graded: usize, turns: usize) -> Reply {
    let Some(review) = review else {
        let percent = usize::from(SCORED) * (graded + 1) / (turns + 2);
        return Reply { percent: percent as u8, finding: Finding::Pending };
    };
    let percent = if review.coached.is_some() { 100 } else { SCORED };
    Reply { percent, finding: Finding::Review(review.clone()) }
}
