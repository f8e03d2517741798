//! The coach. It is told the rules and the clues, and only a review is told the secret.

pub mod analysis;
mod answering;
pub mod book;
pub mod candidates;
pub mod choice;
pub mod engine;
mod explain;
pub mod findings;
pub mod hint;
pub mod messages;
mod review;
pub mod riddle;
pub mod strategy;
pub mod variants;

pub use answering::Coach;
