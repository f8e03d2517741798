//! Drills and riddles that take one answer.

use super::review::TurnReview;
use crate::play::Situation;
use crate::scoring::{Code, Turn};
use serde::{Deserialize, Serialize};

/// A drill or a riddle that the coach has made for a rating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedExercise {
    /// Its rules and its clues.
    pub situation: Situation,
    /// Its secret, if it is a riddle. Any that fits may be a drill's.
    pub secret: Option<Code>,
    /// The rating of a player who passes it half of the time.
    pub difficulty: u32,
}

/// What the coach makes of the answer to a drill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradedAnswer {
    /// The secret that both guesses are played against.
    pub secret: Code,
    /// The player's guess, unless they gave up.
    pub own: Option<(Turn, TurnReview)>,
    /// The coach's.
    pub coachs: (Turn, TurnReview),
}

impl GradedAnswer {
    /// Tells whether the player's guess is about as good as the coach's.
    pub fn is_passed(&self) -> bool {
        self.own.as_ref().and_then(|own| own.1.grade()).is_some_and(|grade| !grade.is_fault())
    }
}
