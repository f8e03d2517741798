//! All that Hunch remembers about a player. `docs/saves.md` describes the format.

pub mod backup;
pub mod challenges;
pub mod copies;
pub mod dailies;
pub mod digest;
pub mod drills;
pub mod history;
pub mod home;
pub mod interview;
pub mod jottings;
pub mod keyboard;
pub mod late;
pub mod ledger;
pub mod merging;
pub mod notes;
pub mod openers;
pub mod rivalry;
pub mod salvage;
pub mod saves;
pub mod settings;
pub mod skill;
pub mod statistics;
pub mod storage;
