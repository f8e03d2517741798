//! What the library is given from outside: storage, a clock, a seed and the usual words.

use crate::format::{Origin, Record};
use crate::play::{Date, Puzzle, Random, Round, Setup};
use crate::player::store::storage::Storage;
use crate::scoring::Code;
use crate::words::{Dictionary, USUAL_LENGTH};
use rand::RngExt;

/// A clock that is more milliseconds behind the last move than this has been set back.
const LONGEST_STALL: u64 = 60_000;

/// The device's clock, in its own time zone.
pub trait Clock {
    /// Returns the date.
    fn today(&self) -> Date;
    /// Returns the milliseconds since 1970.
    fn now(&self) -> u64;
    /// Returns the milliseconds since the page opened, whatever the clock has been set to since.
    fn uptime(&self) -> u64;
    /// Returns the minutes until the date changes, rounded up.
    fn minutes_to_midnight(&self) -> u32;
}

/// A point in time by both of a device's clocks. One can be set back, and the other stops in sleep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    time: u64,
    uptime: u64,
}

impl Moment {
    /// Returns the milliseconds since an earlier moment.
    pub(super) fn since(self, earlier: Self) -> u64 {
        self.time.saturating_sub(earlier.time).max(self.uptime.saturating_sub(earlier.uptime))
    }
}

/// All that an activity needs from outside itself.
pub struct Environment {
    /// Where games are saved.
    pub storage: Storage,
    /// The word lists at hand.
    pub dictionary: Dictionary,
    /// The packed five-letter English words, which are always at hand.
    pub(super) usual_words: String,
    pub(super) clock: Box<dyn Clock>,
    pub(super) random: Random,
    last_move: u64,
}

impl Environment {
    /// Returns an environment with the packed five-letter English words, whose every random choice
    /// follows from `seed`.
    pub fn new(storage: Storage, clock: Box<dyn Clock>, seed: u64, usual_words: String) -> Self {
        let dictionary = Dictionary::of(USUAL_LENGTH.into(), &usual_words);
        Self { storage, dictionary, usual_words, clock, random: Random(seed), last_move: 0 }
    }

    /// Returns the present moment.
    pub(super) fn moment(&self) -> Moment {
        Moment { time: self.clock.now(), uptime: self.clock.uptime() }
    }

    /// Returns the time of a move. It rises even if the clock stalls, so games keep their order.
    pub(super) fn stamp(&mut self) -> u64 {
        let now = self.clock.now();
        let has_stalled = (now..now + LONGEST_STALL).contains(&self.last_move);
        self.last_move = if has_stalled { self.last_move + 1 } else { now };
        self.last_move
    }

    /// Deals a random puzzle.
    pub fn deal(&mut self, setup: Setup) -> Puzzle {
        Puzzle::deal(setup, &self.dictionary, |bound| self.random.random_range(0..bound))
    }

    /// Returns the puzzle with a secret that the player chose.
    pub(super) fn set_puzzle(&mut self, setup: Setup, secret: Code) -> Puzzle {
        let puzzle = Puzzle::chosen(setup, secret, &self.dictionary);
        puzzle.with_lie(&self.dictionary, |bound| self.random.random_range(0..bound))
    }

    /// Returns the record of a game that begins now.
    pub fn begin(&mut self, origin: Origin, puzzle: Puzzle) -> Record {
        // 48 bits keep a saved line short, and two games are still all but sure to differ.
        let (id, day) = (self.random.bits() >> 16, self.clock.today());
        Record::new(id, origin, day, self.stamp(), Round::new(puzzle))
    }
}
