//! A finished game, split into skill and luck.
//!
//! Each position has a value: the expected guesses under best play. A guess costs what it adds to
//! that value, and a clue's luck is what it takes off, so guesses = par + costs − luck exactly.

use super::analyst::{Analyst, advised};
use super::choice::LOSS;
use super::findings::{
    Appraisal, Balance, Certainty, Guesses, Judgement, Lesson, Narrowing, Owed, Review, Summary,
    Verdict,
};
use super::grading::appraise;
use super::messages::{Finding, Reply};
use super::narrowing::narrowing;
use super::own_game::OwnGame;
use super::position::Position;
use super::scores;
use crate::play::Situation;
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// How much of a review's work is counted as done once all but the coach's own game is.
const SCORED: u8 = 90;

/// What is known of one turn.
struct Judged {
    appraisal: Appraisal,
    /// The expected guesses from here under best play.
    value: Guesses,
    narrowing: Narrowing,
}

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
        let Some(review) = &mut self.review else {
            let percent = usize::from(SCORED) * (self.judged.len() + 1) / (self.turns.len() + 2);
            return Reply { percent: percent as u8, finding: Finding::Pending };
        };
        review.coached = self.own_game.play(analyst);
        let percent = if review.coached.is_some() { 100 } else { SCORED };
        Reply { percent, finding: Finding::Review(review.clone()) }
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
            self.add_up(None, Certainty::Proven)
        } else if situation.setup.limit == Some(self.turns.len() as u32) {
            self.add_up(Some(Owed::Loss(LOSS)), Certainty::Proven)
        } else {
            let best = advised(&analyst.plan(&self.position)?, &self.position).0;
            self.add_up(Some(Owed::Needed(best.value(self.position.count()))), best.certainty)
        })
    }

    /// Works out the luck of each clue, and the scores, given what was owed at the end.
    fn add_up(&self, owed: Option<Owed>, mut certainty: Certainty) -> Review {
        let last_value = match owed {
            Some(Owed::Loss(guesses)) => Guesses::average(guesses, 1),
            Some(Owed::Needed(guesses)) => guesses,
            None => Guesses(0),
        };
        let value_at = |index: usize| self.judged.get(index).map_or(last_value, |turn| turn.value);
        let (mut verdicts, mut charged, mut saved) = (Vec::new(), 0, 0);
        for (index, Judged { appraisal, value, narrowing }) in self.judged.iter().enumerate() {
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
            lesson: lesson(&self.judged),
        };
        Review { summary: Summary::Balance(balance), verdicts, coached: None }
    }
}
