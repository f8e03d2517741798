//! What the play screen shows of a drill or a riddle that takes one answer.

use crate::coach::protocol::GradedAnswer;
use crate::page::exercise::Course;
use crate::player::stats::rating::RatingStep;
use crate::scoring::{Code, Turn};

/// What the panel knows of an exercise.
pub struct ExerciseView {
    /// What it is a part of, as far as that has come.
    pub course: Course,
    /// What the player guessed here in a real game, if the message cannot name it.
    pub played: Option<Code>,
    /// Whether it is a riddle, whose secrets are not listed.
    pub is_riddle: bool,
    /// Whether an answer has been given.
    pub is_answered: bool,
    /// What came of that, once it is known.
    pub verdict: Option<Verdict>,
    /// What it did to the rating, if it was rated.
    pub step: Option<RatingStep>,
    /// The label of the way on.
    pub onward: &'static str,
}

/// What came of an answer.
pub enum Verdict {
    /// The coach has graded a guess at a drill.
    Drill(Box<GradedAnswer>),
    /// A riddle is over.
    Riddle {
        /// Its secret.
        secret: Code,
        /// The player's guess with its clue, if it was not the secret.
        wrong: Option<Turn>,
        /// Whether the player found it.
        is_solved: bool,
        /// Why that cannot be right, or why the secret is.
        reason: String,
    },
}
