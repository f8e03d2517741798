//! What the history says of the player. None of it is stored.

pub mod milestone;
pub mod openers;
pub mod rating;
pub mod recap;
pub mod skill;
pub mod statistics;
pub mod streak;
pub mod training;
pub mod trend;
