//! The puzzles that the coach sets: riddles, positions to practise, and either of them at a difficulty.

pub(super) mod answer;
mod difficulty;
pub(super) mod drill;
pub(super) mod exercise;
pub mod riddle;
