//! What a move came to.

use crate::scoring::Clue;

/// What a move came to. If it did several things, the later variant stands for them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// Nothing changed.
    Ignored,
    /// Something beside the game changed: the notes, the board in view or a clue not yet given.
    Adjusted,
    /// The row changed.
    Edited,
    /// It was refused, and the row says why.
    Refused,
    /// The game changed with no guess being scored.
    Changed,
    /// A guess got this clue, and the game goes on.
    Played(Clue),
    /// The game ended, with this clue unless it was given up.
    Ended(Option<Clue>),
}

impl Outcome {
    /// Returns this outcome if something happened, and otherwise `Ignored`.
    pub(super) fn only_if(self, has_happened: bool) -> Self {
        if has_happened { self } else { Self::Ignored }
    }
}
