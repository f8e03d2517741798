//! Solving whole games, for `scripts/solve`.

pub mod autoplay;
pub mod strategy;
