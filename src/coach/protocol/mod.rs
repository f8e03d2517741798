//! What the page asks the coach, and what the coach finds, as facts. `text` puts them into words.

mod advice;
mod figures;
mod graded_guess;
mod messages;
mod remaining;
mod review;

pub use advice::{Advice, Alternative, Nudge, Outlook, Price, Reason, Recommendation, SureWin};
pub use figures::{Certainty, Guesses};
pub use graded_guess::{Flaw, Grade, GradedGuess, Merit, Offer, Remark, Stake, Trap};
pub use messages::{Finding, Reply, Request, decode, encode};
pub use remaining::{Listing, Prospect, Remaining, Scope};
pub use review::{Balance, Lesson, Narrowing, Overview, Owed, Review, TurnComment, TurnReview};
