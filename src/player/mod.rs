//! All that Hunch remembers about a player. `docs/saves.md` describes the format.

pub mod friends;
pub mod games;
pub mod items;
pub mod keyboard;
pub mod sorting;
pub mod stats;
pub mod store;
