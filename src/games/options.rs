//! A game's options as data. Links, saves, the new-game sheet and the solver all work from these.

use super::strictness::Strictness;
use std::ops::RangeInclusive;

/// Something about a game that can be chosen.
#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its key in links and saves. The catalogue finds its label by this too.
    pub key: &'static str,
    /// What it may be.
    pub values: Values,
}

impl Parameter {
    /// Tells whether the parameter is a rule for the guesses, as opposed to a part of the size.
    pub fn is_rule(&self) -> bool {
        matches!(self.values, Values::Strictness(_))
    }
}

/// What a parameter may be.
#[derive(Debug, PartialEq, Eq)]
pub enum Values {
    /// A whole number.
    Number(RangeInclusive<u32>),
    /// The length of a code. A link that leaves it out means the length of its secret.
    Length(RangeInclusive<u32>),
    /// Yes or no, as 1 or 0.
    Flag,
    /// The language of the words, as `Language::index`.
    Language,
    /// One of some degrees of strictness, as `Strictness as u32`.
    Strictness(&'static [Strictness]),
}

/// A value for each of a game's parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options(pub Vec<(&'static Parameter, u32)>);

impl Options {
    /// Returns a parameter's value, or 0 if the game has no such parameter.
    pub fn get(&self, parameter: &Parameter) -> u32 {
        self.0.iter().find(|option| option.0.key == parameter.key).map_or(0, |option| option.1)
    }

    /// Returns the value of a parameter that is a degree of strictness.
    pub fn strictness(&self, parameter: &Parameter) -> Strictness {
        Strictness::ALL[self.get(parameter) as usize]
    }

    /// Changes the value of each parameter that `is_meant`.
    pub fn set(&mut self, is_meant: impl Fn(&Parameter) -> bool, value: u32) {
        for option in self.0.iter_mut().filter(|option| is_meant(option.0)) {
            option.1 = value;
        }
    }
}
