//! A game with one of its options changed.

use super::options::{Parameter, Values};
use super::strictness::Strictness;
use super::{Game, Kind};
use crate::words::{Language, USUAL_LENGTH};
use std::ops::RangeInclusive;

impl Kind {
    /// Tells whether the game is played with a word list.
    pub fn has_words(self) -> bool {
        self.usual().word_list().is_some()
    }
}

impl Game {
    /// Returns the game with a value for each parameter that `is_meant`.
    fn changed(&self, is_meant: fn(&Parameter) -> bool, value: u32) -> Self {
        let mut options = self.options();
        options.set(is_meant, value);
        self.kind().with(&options)
    }

    /// Returns the same size under another rule.
    pub fn under(&self, rule: Strictness) -> Self {
        self.changed(Parameter::is_rule, rule as u32)
    }

    /// Returns the game in another language, at the usual length if it has no list of this one.
    pub fn in_language(&self, language: Language) -> Self {
        let game = self.changed(|it| it.values == Values::Language, language.index());
        if game.lacks_list() { game.at_length(USUAL_LENGTH) } else { game }
    }

    /// Returns the lengths that the game's codes may have.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        let range = self.options().0.into_iter().find_map(|option| match &option.0.values {
            Values::Length(range) => Some(*range.start() as usize..=*range.end() as usize),
            _ => None,
        });
        range.unwrap_or(self.size().length..=self.size().length)
    }

    /// Returns the game at the nearest of those lengths to one that is wanted.
    pub fn at_length(&self, length: usize) -> Self {
        let (least, most) = self.lengths().into_inner();
        self.changed(|it| matches!(it.values, Values::Length(_)), length.clamp(least, most) as u32)
    }
}
