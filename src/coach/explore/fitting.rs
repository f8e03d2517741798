//! Everything that fits some clues.

use crate::coach::evaluate::position::listing;
use crate::coach::modes;
use crate::coach::protocol::{Fitting, Proved};
use crate::play::Situation;
use crate::words::Dictionary;

/// The most codes that are drawn, which is all of classic Pegs.
const MOST_DRAWN: usize = 1296;
/// The most words of each list that are written out.
const MOST_WRITTEN: usize = 15_000;

/// Returns what fits the clues of a situation, as a review counts it.
pub fn fitting(situation: &Situation, dictionary: &Dictionary) -> Fitting {
    let position = modes::position(situation, dictionary);
    let candidates = &position.candidates;
    Fitting {
        remaining: position.remaining(),
        secrets: listing(candidates, MOST_DRAWN, MOST_WRITTEN),
        others: position.uncounted().take(MOST_WRITTEN).collect(),
        proved: Proved::of(&candidates.game, &candidates.secrets),
    }
}
