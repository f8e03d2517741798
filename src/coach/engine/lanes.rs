//! The block of guesses that is worked on at once.

/// How many guesses are worked on at once. The compiler turns loops of this length into SIMD.
pub const LANES: usize = 64;
/// One byte for each of `LANES` guesses.
pub type Lanes = [u8; LANES];
