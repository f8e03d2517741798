//! What the coach finds, as facts. `text` puts them into words.

mod advice;
mod appraisal;
mod field;
mod figures;
mod review;

pub use advice::{Advice, Alternative, Nudge, Outlook, Price, Reason, Recommendation, SureWin};
pub use appraisal::{Appraisal, Flaw, Grade, Merit, Offer, Remark, Stake, Trap};
pub use field::{Field, Listing, Prospect, Scope};
pub use figures::{Certainty, Guesses};
pub use review::{Balance, Judgement, Lesson, Narrowing, Owed, Review, Summary, Verdict};
