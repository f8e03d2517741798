//! The coach. It is told the rules and the clues, and only a review is told the secret.

pub mod boards;
mod dispatch;
pub mod engine;
pub mod evaluate;
mod explore;
mod hint;
pub mod modes;
pub mod protocol;
pub mod puzzles;
pub mod review;
pub mod solve;

pub use dispatch::Coach;
