//! What one turn did to the secrets that were possible.

use crate::coach::engine::estimate::{UNIT, log2};
use crate::coach::evaluate::candidates::Candidates;
use crate::coach::evaluate::position::listing;
use crate::coach::protocol::{Narrowing, Proved, Remaining};
use crate::scoring::Turn;

/// How many of a guess's groups are drawn.
const MOST_GROUPS: usize = 20;
/// The most secrets that are named by drawing them, and by writing them out.
const MOST_NAMED: (usize, usize) = (4, 10);

/// Returns a count as thousandths of a game's first, on a logarithmic scale.
pub fn breadth(count: u32, first_count: u32) -> u32 {
    (1000 * (log2(count) + UNIT) / (log2(first_count) + UNIT)).min(1000) as u32
}

/// Returns what a turn did, given the candidates before and after it, how many it left, and
/// how many secrets the game began with.
pub fn narrowing(
    (before, after): (&Candidates, &Candidates),
    turn: &Turn,
    remaining: Remaining,
    first_count: u32,
) -> Narrowing {
    let sizes = before.sizes(&turn.guess);
    let mut groups: Vec<(u32, bool)> =
        sizes.iter().map(|(&clue, &size)| (size, clue == turn.clue)).collect();
    groups.sort_unstable_by(|a, b| b.cmp(a));
    let rest = groups.split_off(groups.len().min(MOST_GROUPS));
    let others: u32 = rest.iter().filter(|group| !group.1).map(|group| group.0).sum();
    groups.extend(
        rest.into_iter().filter(|group| group.1).chain((others > 0).then_some((others, false))),
    );
    let named = Some(listing(after, MOST_NAMED.0, MOST_NAMED.1));
    let named = named.filter(|named| named.left_out(remaining.count) == 0);
    let before = before.secrets.len() as u32;
    let breadth = breadth(before, first_count);
    let clues = sizes.len() as u32;
    let proved = Proved::of(&after.game, &after.secrets);
    Narrowing { before, after: remaining, solved: None, named, proved, clues, breadth, groups }
}
