//! What the library is given from outside: storage, a clock and a seed.

use crate::format::{Origin, Record};
use crate::play::{Date, Puzzle, Random, Round, Setup};
use crate::player::storage::Storage;
use crate::words::Dictionary;
use rand::RngExt;

/// The device's clock, in its own time zone.
pub trait Clock {
    /// Returns the date.
    fn today(&self) -> Date;
    /// Returns the milliseconds since 1970.
    fn now(&self) -> u64;
    /// Returns the minutes until the date changes, rounded up.
    fn minutes_to_midnight(&self) -> u32;
}

/// All that an activity needs from outside itself.
pub struct Environment {
    /// Where games are saved.
    pub storage: Storage,
    /// The word lists at hand.
    pub dictionary: Dictionary,
    pub(super) clock: Box<dyn Clock>,
    pub(super) random: Random,
    last_move: u64,
}

impl Environment {
    /// Returns an environment with the built-in words, whose every random choice follows from
    /// `seed`.
    pub fn new(storage: Storage, clock: Box<dyn Clock>, seed: u64) -> Self {
        let dictionary = Dictionary::default();
        Self { storage, dictionary, clock, random: Random(seed), last_move: 0 }
    }

    /// Returns the time of a move. It always rises, so games keep their order if the clock stalls.
    pub(super) fn stamp(&mut self) -> u64 {
        self.last_move = self.clock.now().max(self.last_move + 1);
        self.last_move
    }

    /// Deals a random puzzle.
    pub fn deal(&mut self, setup: Setup) -> Puzzle {
        Puzzle::deal(setup, &self.dictionary, |bound| self.random.random_range(0..bound))
    }

    /// Returns the record of a game that begins now.
    pub fn begin(&mut self, origin: Origin, puzzle: Puzzle) -> Record {
        // 48 bits keep a saved line short, and two games are still all but sure to differ.
        let (id, day) = (self.random.bits() >> 16, self.clock.today());
        Record { id, origin, day, at: self.stamp(), hinted: false, round: Round::new(puzzle) }
    }
}
