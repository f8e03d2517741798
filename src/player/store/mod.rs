//! Storage, and what is done with everything in it: retrying writes, export, import and clean-up.

mod added;
pub mod backup;
mod clean_up;
mod pages;
mod retry;
pub mod storage;
mod stored;
pub mod transfer;
pub mod unreadable;

pub use added::Added;
pub use clean_up::clean_up;
pub use pages::{HistoryPage, SavedGame};
pub use retry::retry;
pub use stored::{MOST_LINES, Stored, StoredType, Urgency};
