//! The review of a finished game, and the questions that can be asked of each turn.

mod explorer;
mod screen;

pub use explorer::{Count, Explorer, ExplorerAction};
pub use screen::{ReviewAction, ReviewScreen};
