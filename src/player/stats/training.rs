//! How the player stands in one game's exercises.

use super::rating::{Rating, rated_kinds};
use crate::player::items::rated_tries::RatedTries;
use crate::player::items::runs::Runs;
use crate::player::store::storage::Storage;

/// One game's rating and runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Training {
    /// The rating.
    pub rating: Rating,
    /// The runs.
    pub runs: Runs,
}

impl Training {
    /// Returns that of each game which has a rating.
    pub fn load(storage: &mut Storage) -> Vec<Self> {
        let of = |kind| Self {
            rating: RatedTries::rating(storage, kind),
            runs: Runs::load(storage, kind),
        };
        rated_kinds().map(of).collect()
    }
}
