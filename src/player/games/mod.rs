//! The saved games: those in progress, the history, and the rules for merging copies.

pub mod challenges;
pub mod copies;
pub mod dailies;
pub mod history;
pub mod making_room;
pub mod merging;
mod query;
pub mod save_location;
pub mod saved_games;
pub mod slots;
pub(super) mod stored_games;

pub use query::GameQuery;
