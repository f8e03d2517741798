//! The coach. It is told the rules and the clues, and only a review is told the secret.

mod analysis;
mod analyst;
mod answering;
pub mod autoplay;
mod balance;
mod boards;
pub mod book;
pub mod candidates;
pub mod choice;
mod drill;
pub mod engine;
mod explain;
pub mod findings;
mod flaws;
mod grading;
mod hint;
pub mod messages;
pub(crate) mod narrowing;
mod own_game;
mod position;
mod review;
pub mod riddle;
mod scores;
pub mod strategy;
mod study;
mod traps;
pub mod variants;
pub mod weighing;

pub use answering::Coach;
