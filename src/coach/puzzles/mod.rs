//! The puzzles that the coach sets: riddles, and positions to practise.

pub(super) mod drill;
pub mod riddle;
