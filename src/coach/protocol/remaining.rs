//! What is still possible.

use crate::scoring::Code;
use serde::{Deserialize, Serialize};

/// How many secrets fit the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaining {
    /// How many the coach counts.
    pub count: u32,
    /// How many other accepted words fit too.
    pub rarer: u32,
    /// Whether any of those others is an everyday word, such as a plural.
    pub skips_everyday: bool,
    /// Which ones it counts.
    pub scope: Scope,
}

impl Remaining {
    /// Returns so many secrets, beside which nothing fits.
    pub fn all(count: u32) -> Self {
        Self { count, rarer: 0, skips_everyday: false, scope: Scope::All }
    }

    /// Tells whether what is counted is spoken of as usual answers, since to call it the everyday
    /// words would be untrue.
    pub fn counts_usual_answers(&self) -> bool {
        self.skips_everyday || self.scope == Scope::Likely
    }
}

/// Which secrets the coach counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// Hunch's own.
    Secrets,
    /// Those that another game is likely to have.
    Likely,
    /// Those and the ordinary plurals and forms of verbs, as one of these is too likely to ignore.
    Forms,
    /// Every accepted word, as the secret may be any.
    All,
    /// Every accepted word, because none of the usual ones fits.
    Widened,
    /// The secret alone, which is known only with hindsight because no accepted word fits.
    Unlisted,
}

/// Some of the secrets that are still possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Listing {
    /// The first few, to be drawn.
    Drawn(Vec<Code>),
    /// The first many, to be written out.
    Written(Vec<Code>),
    /// All of them, as the first and last of each run of numbers.
    Runs(Vec<(u32, u32)>),
}

impl Listing {
    /// Returns how many of some secrets are not listed.
    pub fn left_out(&self, count: u32) -> u32 {
        match self {
            Self::Drawn(codes) | Self::Written(codes) => count - codes.len() as u32,
            Self::Runs(_) => 0,
        }
    }
}

/// Some secrets that differ in one place only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// One of them.
    pub example: Code,
    /// The place in which they differ, counting from 0.
    pub place: u32,
    /// How many there are.
    pub count: u32,
}

/// What a guess may do for several boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    /// The board, counting from 0, on which it is the only secret left.
    pub solves: Option<u32>,
    /// Its chance of solving a board, in hundredths.
    pub chance: u32,
    /// On how many boards it rules out some of the secrets, whatever its clue.
    pub narrows: u32,
    /// How many boards are open.
    pub open: u32,
}

impl Prospect {
    /// The least chance, or difference between two, that is worth a mention.
    pub const LEAST_CHANCE: u32 = 5;
}
