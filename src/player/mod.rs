//! All that Hunch remembers about a player. `docs/saves.md` describes the format.

pub mod backup;
pub mod copies;
pub mod history;
pub mod notes;
pub mod salvage;
pub mod saves;
pub mod settings;
pub mod skill;
pub mod statistics;
pub mod storage;
