//! What the search has learnt about each position.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// What is known of a position's best total.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    /// No strategy does better.
    pub floor: u32,
    /// No strategy does better among those that a search of `width` tries.
    pub lower: u32,
    /// The width that `lower` holds for.
    pub width: u32,
    /// The best total that has been found.
    pub total: u32,
    /// The guess that it starts with.
    pub guess: u32,
}

impl Known {
    /// Returns the total that a search of some width cannot beat.
    pub fn lower_at(&self, width: u32) -> u32 {
        if self.width >= width { self.lower } else { self.floor }
    }
}

/// Passes on a key that is random already.
#[derive(Default)]
pub struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.try_into().map_or(0, u64::from_ne_bytes);
    }
}

/// Positions by their 64-bit names.
pub type Memo = HashMap<u64, Known, BuildHasherDefault<Unhashed>>;
