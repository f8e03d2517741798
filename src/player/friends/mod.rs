//! Other people: filing their links, and comparing their results with the player's.
//! `docs/friends.md` describes the rules.

pub mod class;
pub mod exchanges;
pub mod filing;
pub mod head_to_head;
mod label;
mod own_games;
pub mod people;
pub mod reports;
pub mod rivals;
pub mod table;

pub use label::Label;
pub use own_games::{OwnResults, own_results};
