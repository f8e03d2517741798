//! The coach's figures, and how far each can be trusted.

use serde::{Deserialize, Serialize};

/// An expected number of guesses, in whole ten-thousandths, so that a review adds up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Guesses(pub i64);

impl Guesses {
    /// One guess.
    pub const ONE: Self = Self(10_000);

    /// Returns the expected guesses that a total over some secrets stands for.
    pub fn average(total: u32, secrets: usize) -> Self {
        Self((i64::from(total) * Self::ONE.0 + secrets as i64 / 2) / secrets as i64)
    }

    /// Returns the figure that has so many hundredths of a guess.
    pub const fn from_hundredths(hundredths: u32) -> Self {
        Self(hundredths as i64 * 100)
    }

    /// Returns the whole hundredths of a guess in a figure that is not negative.
    pub fn hundredths(self) -> u32 {
        (self.0 / 100) as u32
    }

    /// Returns a figure that is not negative, to the nearest hundredth.
    pub fn to_hundredths(self) -> Self {
        Self((self.0 + 50) / 100 * 100)
    }

    /// Writes the figure with a decimal point, rounded to some places, at least one.
    pub fn rounded(self, places: u32, point: &str) -> String {
        let scale = 10i64.pow(places);
        let rounded = (self.0.abs() * scale + Self::ONE.0 / 2) / Self::ONE.0;
        let sign = if self.0 < 0 && rounded > 0 { "-" } else { "" };
        format!("{sign}{}{point}{:02$}", rounded / scale, rounded % scale, places as usize)
    }
}

/// How far a figure can be trusted. The weaker sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Certainty {
    /// Worked out from the sizes of the parts, with no search.
    Estimated,
    /// A real strategy achieves it, but a better one may exist.
    BestFound,
    /// No strategy does better.
    Proven,
}
