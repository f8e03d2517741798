//! What a guess is worth at a glance, from the sizes of the groups that it makes on each board.

use crate::coach::engine::estimate::{UNIT, log2};

/// A certainty, or one whole guess, in the units that chances and costs are counted in.
pub const ONE: u64 = 1 << 16;
/// What a certain stall and one bit of doubt each cost, in hundredths of a miss.
const PRICES: (u64, u64) = (60, 10);

/// How a guess splits the secrets of one board.
#[derive(Clone, Copy, Default)]
pub struct Split {
    /// How many secrets there are.
    pub secrets: u32,
    /// How many clues they give, the winning one included.
    pub groups: u32,
    /// The bits that are left to learn, added up over the secrets, in `UNIT`s.
    pub doubt: u64,
    /// Whether the guess is one of the secrets.
    pub may_win: bool,
}

/// Returns what a group adds to `Split::doubt` as it grows from each size to the next.
pub fn doubt_steps(largest: usize) -> Vec<u32> {
    let doubt = |size: u32| u64::from(size) * log2(size.max(1));
    (0..=largest as u32).map(|size| (doubt(size + 1) - doubt(size)) as u32).collect()
}

/// The likely waste of one guess, over the boards that have been added so far.
#[derive(Clone, Copy)]
pub struct Waste {
    /// The chance that it solves no board.
    miss: u64,
    /// The chance that the guess after it would miss too, if it were tried on every board.
    stall: u64,
    /// The bits that are left to learn on average.
    doubt: u64,
}

impl Waste {
    /// The waste before any board is added.
    pub const START: Self = Self { miss: ONE, stall: ONE, doubt: 0 };

    /// Adds a board.
    pub fn add(&mut self, split: Split) {
        let (share, wins) = (ONE * ONE / u64::from(split.secrets), u64::from(split.may_win));
        self.miss -= self.miss * wins * share / ONE / ONE;
        self.stall -= self.stall * (u64::from(split.groups) - wins) * share / ONE / ONE;
        self.doubt += split.doubt * share / ONE / UNIT;
    }

    /// Returns the chance that the guess solves no board.
    pub fn miss(self) -> u64 {
        self.miss
    }

    /// Returns a figure that is lower for a better guess.
    pub fn cost(self) -> u64 {
        self.miss + (PRICES.0 * self.stall + PRICES.1 * self.doubt) / 100
    }
}
