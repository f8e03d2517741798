//! What the history says of the player. None of it is stored.

pub mod openers;
pub mod skill;
pub mod statistics;
pub mod streak;
