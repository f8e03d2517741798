//! The form in which a player tells of a game that was played elsewhere.

mod error;
mod form;
mod reading;

pub use error::ExternalGameError;
pub use form::{ExternalGameAction, ExternalGameForm};
pub use reading::{PreviewEntry, Reading, Told};
