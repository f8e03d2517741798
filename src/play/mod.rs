//! A puzzle and the round that is played at it, in every mode, and the puzzle of each day.

pub mod adversary;
mod attempt;
mod board;
pub mod daily;
mod date;
mod habit;
pub mod halving;
pub mod liar;
mod mode;
mod outline;
mod puzzle;
mod random;
mod round;
mod score;
mod setup;
mod situation;

pub use attempt::{Attempt, Provenance};
pub use board::{Board, ListedGuess, Pane};
pub use date::Date;
pub use habit::Habit;
pub use mode::{Level, MOST_CLUES, Mode};
pub use puzzle::Puzzle;
pub use random::Random;
pub use round::{Refusal, Round, Status};
pub use score::{Score, Taken};
pub use setup::{Setup, TURN_LIMITS, Vocabulary};
pub use situation::Situation;
