//! What the page asks the coach, and what the coach finds, as facts. `text` puts them into words.

mod advice;
mod exercise;
mod exploring;
mod figures;
mod graded_guess;
mod messages;
mod proved;
mod remaining;
mod review;
mod tip;

pub use advice::{
    Advice, Alternative, Difference, Nudge, Outlook, Reason, Recommendation, SureWin,
};
pub use exercise::{GradedAnswer, RatedExercise};
pub use exploring::{BEST_GUESSES, Fitting, RankedGuess, SecondGuess};
pub use figures::{Certainty, Guesses};
pub use graded_guess::{Flaw, Grade, GradedGuess, Merit, Offer, Remark, Stake};
pub use messages::{Finding, Reply, Request, decode, encode};
pub use proved::Proved;
pub use remaining::{Listing, Prospect, Remaining, Scope, Trap};
pub use review::{Balance, Lesson, Narrowing, Overview, Owed, Review, TurnComment, TurnReview};
pub use tip::Tip;
