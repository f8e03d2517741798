//! What a way of playing comes to. Hints and reviews both judge by this.

use std::ops::AddAssign;

/// How a strategy fares over every secret of a position. The better one sorts first: it loses
/// fewer games, or as few in fewer guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    /// How many secrets are not found in time.
    pub losses: u32,
    /// The guesses that are made, whether or not they find the secret.
    pub total: u32,
}

impl Outcome {
    /// Returns the outcome of a strategy that always wins.
    pub fn sure(total: u32) -> Self {
        Self { losses: 0, total }
    }
}

impl AddAssign for Outcome {
    fn add_assign(&mut self, other: Self) {
        self.losses += other.losses;
        self.total += other.total;
    }
}
