//! The text that links and saves are written in. `docs/links.md` and `docs/saves.md` describe it.

mod challenge;
mod cues;
mod delivery;
mod error;
mod fingerprint;
mod listed;
mod locator;
mod name;
mod query;
mod record;
mod rival;
mod route;
mod setup;
mod spelling;
mod subject;
mod summary;
mod token;
mod turns;
mod version;
mod word_set;

pub mod pasted;
pub mod puzzle;

pub use challenge::Challenge;
pub(crate) use cues::commonest;
pub use error::{CodeRole, ParseError};
pub use fingerprint::fingerprint;
pub use listed::{LeftOut, ListPart, Listed, Omitted, Table};
pub use locator::Locator;
pub use name::{LONGEST_NAME, Name};
pub use query::{Query, QueryWriter, whole_number};
pub use record::{Identity, Origin, Record, Sender};
pub use route::Route;
pub use setup::{LIMIT_KEY, playable, read_game, read_kind, read_setup, write_setup};
pub use subject::{ExternalGame, Subject};
pub use summary::{GameSummary, Skimmer};
pub use token::LONGEST_TOKEN;
pub use turns::{read_turns, write_turns};
pub use version::{Unreadable, Version};
pub use word_set::{LONGEST_TITLE, MOST_IN_SET, SetView, WordSet};
