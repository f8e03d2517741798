//! Adds up the turns of a game, as skill and luck.
//!
//! Each position has a value: the expected guesses under best play. A guess costs what it adds to
//! that value, and a clue's luck is what it takes off, so guesses = par + costs − luck exactly.

use super::findings::{
    Appraisal, Balance, Certainty, Guesses, Judgement, Lesson, Narrowing, Owed, Review, Summary,
    Verdict,
};
use super::messages::{Finding, Reply};
use super::scores;

/// How much of a review's work is counted as done once all but the coach's own game is.
const SCORED: u8 = 90;

/// What is known of one turn.
pub struct Judged {
    pub appraisal: Appraisal,
    /// The expected guesses from here under best play.
    pub value: Guesses,
    pub narrowing: Narrowing,
}

/// Returns the one thing to take from some turns.
fn lesson(judged: &[Judged]) -> Lesson {
    let turns = (0..judged.len() as u32).zip(judged).rev();
    let costliest = turns.max_by_key(|(_, turn)| (turn.appraisal.grade, turn.appraisal.charge()));
    match costliest.map(|(index, turn)| (index, turn.appraisal.habit(), turn.appraisal.grade)) {
        Some((index, Some(habit), grade)) if grade.is_fault() => Lesson::Slip(index, habit),
        Some((index, Some(habit), _)) => Lesson::Polish(index, habit),
        _ => Lesson::Flawless,
    }
}

/// Works out the luck of each clue, and the scores, given what was owed at the end.
pub fn add_up(judged: &[Judged], owed: Option<Owed>, mut certainty: Certainty) -> Review {
    let last_value = match owed {
        Some(Owed::Loss(guesses)) => Guesses::average(guesses, 1),
        Some(Owed::Needed(guesses)) => guesses,
        None => Guesses(0),
    };
    let value_at = |index: usize| judged.get(index).map_or(last_value, |turn| turn.value);
    let (mut verdicts, mut charged, mut saved) = (Vec::new(), 0, 0);
    for (index, Judged { appraisal, value, narrowing }) in judged.iter().enumerate() {
        let luck = value.0 + appraisal.cost.0 - Guesses::ONE.0 - value_at(index + 1).0;
        (charged, saved) = (charged + appraisal.charge().0, saved + luck);
        certainty = certainty.min(appraisal.certainty);
        verdicts.push(Verdict {
            judgement: Judgement::Weighed(appraisal.clone()),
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
        lesson: lesson(judged),
    };
    Review { summary: Summary::Balance(balance), verdicts, coached: None }
}

/// Returns the reply of a review that has judged so many of so many turns, and may have its scores.
pub fn reply(review: Option<&Review>, judged: usize, turns: usize) -> Reply {
    let Some(review) = review else {
        let percent = usize::from(SCORED) * (judged + 1) / (turns + 2);
        return Reply { percent: percent as u8, finding: Finding::Pending };
    };
    let percent = if review.coached.is_some() { 100 } else { SCORED };
    Reply { percent, finding: Finding::Review(review.clone()) }
}
