//! Whether each of some exercises was passed, as it is saved: `1101`.

use std::fmt;

/// Whether each of some exercises was passed, in the order in which they were tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passes(pub Vec<bool>);

impl Passes {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let read = |digit| "01".find(digit).map(|place| place == 1);
        text.chars().map(read).collect::<Option<_>>().map(Self)
    }

    /// Returns how many were tried.
    pub fn tried(&self) -> usize {
        self.0.len()
    }

    /// Returns how many were passed.
    pub fn passed(&self) -> usize {
        self.0.iter().filter(|&&is_passed| is_passed).count()
    }

    /// Tells whether this copy stands against another: it has come further, or as far with a miss
    /// where the other first differs. So a second device buys no second try.
    pub fn supersedes(&self, other: &Self) -> bool {
        self.tried() > other.tried() || (self.tried() == other.tried() && self.0 < other.0)
    }
}

impl fmt::Display for Passes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&is_passed| out.write_str(if is_passed { "1" } else { "0" }))
    }
}
