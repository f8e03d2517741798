//! The text that links and saves are written in. `docs/links.md` and `docs/saves.md` describe it.

mod challenge;
mod error;
mod query;
mod record;
mod route;
mod setup;
mod version;

pub mod puzzle;

pub use challenge::{Challenge, LONGEST_TOKEN};
pub use error::{CodeRole, ParseError};
pub use query::{Query, QueryWriter, whole_number};
pub use record::{Origin, Record};
pub use route::Route;
pub use setup::{LIMIT_KEY, playable, read_game, read_kind, read_setup, write_setup};
pub use version::{Unreadable, Version};
