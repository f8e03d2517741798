//! All that Hunch remembers about a player. `docs/saves.md` describes the format.

pub mod backup;
pub mod history;
pub mod record;
pub mod saves;
pub mod settings;
pub mod skill;
pub mod stats;
pub mod vault;
