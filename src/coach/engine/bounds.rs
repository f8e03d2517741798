//! What no strategy can beat.

/// The total of a position that cannot be won for sure in the turns left.
pub const IMPOSSIBLE: u32 = 1 << 28;
/// The turns left when there is no limit.
pub const UNLIMITED: u32 = u32::MAX;

/// Returns the least total for `secrets` secrets when a wrong guess gets one of `branches` clues:
/// one secret is found on the first guess, `branches` more on the second, and so on.
pub fn least_total(secrets: u32, branches: u32) -> u32 {
    let (mut total, mut left, mut found) = (0, secrets, 1u32);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found = found.saturating_mul(branches);
    }
    total
}

/// Returns the most secrets that can all be found within some turns.
pub fn most_found(turns: u32, branches: u32) -> u32 {
    (0..turns.min(32)).fold(0, |found: u32, _| found.saturating_mul(branches).saturating_add(1))
}

/// Returns the turns left after one more guess.
pub fn one_fewer(turns: u32) -> u32 {
    if turns == UNLIMITED { turns } else { turns.saturating_sub(1) }
}
