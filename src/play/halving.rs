//! Halving, the best play at a range of numbers, as the measure of a round.

use super::mode::Mode;
use super::round::{Round, Status};
use crate::scoring::fitting_range;

/// Returns the guesses that best play needs at worst, in a game that is scored against those.
pub fn par(round: &Round) -> Option<u32> {
    round.setup().mode.sure_limit(round.game())
}

/// Tells whether a round was won, after more than a lucky guess, by always guessing the middle.
pub fn is_perfect(round: &Round) -> bool {
    let (turns, max) = (round.turns(), round.game().size().range);
    let is_middle = |index: usize| {
        let range = fitting_range(max, &turns[..index]);
        (2 * turns[index].guess.number()).abs_diff(range.start() + range.end()) <= 1
    };
    round.game().scoring().is_order()
        && round.setup().mode != Mode::Liar
        && round.status() == Status::Won
        && turns.len() > 1
        && (0..turns.len()).all(is_middle)
}
