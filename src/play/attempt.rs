//! A round together with where its result came from.

use super::round::Round;
use super::score::Score;

/// Where a result came from. Whatever shows or sends a result is given this with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// The player found it alone, at the first attempt.
    Unaided,
    /// The coach helped.
    Hinted,
    /// The same game had already been finished, in another tab or on another device.
    Repeated,
    /// The player chose the secret.
    Known,
    /// It is a finished game that was played again from its review.
    Replayed,
}

impl Provenance {
    /// Returns the name that the catalogue finds its wordings by.
    pub fn name(self) -> &'static str {
        ["unaided", "hinted", "repeated", "known", "replayed"][self as usize]
    }

    /// Tells whether the result counts, and may be offered as a score to beat.
    pub fn is_score(self) -> bool {
        matches!(self, Self::Unaided | Self::Hinted)
    }

    /// Returns the provenance of a first attempt at a secret that someone else chose.
    pub fn first(is_hinted: bool) -> Self {
        if is_hinted { Self::Hinted } else { Self::Unaided }
    }
}

/// One person's go at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The puzzle and the guesses.
    pub round: Round,
    /// Where the result came from.
    pub provenance: Provenance,
}

impl Attempt {
    /// Returns its score, once it is over.
    pub fn score(&self) -> Score {
        Score::of(&self.round, self.provenance == Provenance::Hinted)
    }
}
