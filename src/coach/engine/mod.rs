//! The search for the fewest expected guesses, in any game. `docs/coach.md` gives the method.
//!
//! A value here is a total: the guesses needed, added up over every secret that is still possible.
//! Totals are whole numbers and ties break by index, so every build gives the same answer.

mod bounds;
mod constraint;
pub mod estimate;
pub mod grid;
pub mod kernel;
mod memo;
mod scan;
pub mod search;
pub mod symmetry;

pub use bounds::least_total;

/// How many guesses are worked on at once. The compiler turns loops of this length into SIMD.
pub const LANES: usize = 64;
/// One byte for each of `LANES` guesses.
pub type Lanes = [u8; LANES];
/// The total of a position that cannot be won for sure in the turns left.
pub const IMPOSSIBLE: u32 = 1 << 28;
/// The turns left when there is no limit.
pub const UNLIMITED: u32 = u32::MAX;
