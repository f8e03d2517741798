//! The kinds of costly guess that a player can learn to avoid.

use serde::{Deserialize, Serialize};

/// A way of wasting guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// Opening with a guess that says little.
    Opener,
    /// Using what has been ruled out.
    RuledOut,
    /// Putting a symbol where it cannot be.
    Misplaced,
    /// Trying, one by one, codes that differ in one place.
    Trap,
    /// Passing up a chance to win.
    NoChance,
    /// Spending places on what is known, or on one symbol twice.
    Retesting,
    /// Testing letters that few of the words left have.
    Uncommon,
    /// Trying a rare word before an everyday one.
    RareWord,
    /// Guessing off the middle of a range.
    OffCentre,
    /// Not telling apart what is left.
    Blunt,
}

impl Habit {
    /// Every habit.
    pub const ALL: [Self; 10] = [
        Self::Opener,
        Self::RuledOut,
        Self::Misplaced,
        Self::Trap,
        Self::NoChance,
        Self::Retesting,
        Self::Uncommon,
        Self::RareWord,
        Self::OffCentre,
        Self::Blunt,
    ];

    /// Returns the habit's name in links, saves and the catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Opener => "opener",
            Self::RuledOut => "ruled-out",
            Self::Misplaced => "misplaced",
            Self::Trap => "trap",
            Self::NoChance => "no-chance",
            Self::Retesting => "retesting",
            Self::Uncommon => "uncommon",
            Self::RareWord => "rare-word",
            Self::OffCentre => "off-centre",
            Self::Blunt => "blunt",
        }
    }

    /// Returns the habit that has a name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|habit| habit.name() == name)
    }
}
