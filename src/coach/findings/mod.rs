//! What the coach finds, as facts. `text` puts them into words.

mod advice;
mod figures;
mod review;

pub use advice::{
    Advice, Alternative, Listing, Nudge, Outlook, Price, Reason, Recommendation, SureWin,
};
pub use figures::{Certainty, Guesses};
pub use review::{Flaw, Judgement, Narrowing, Review, Summary, Verdict};
