//! A game in one language, which has daily puzzles and streaks of its own.

use super::{Game, Kind};
use crate::words::Language;

/// One of the games, in one language. A game with no words is in English alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// The game.
    pub kind: Kind,
    /// The language of its words.
    pub language: Language,
}

impl Series {
    /// Returns a game in a language, if it has words.
    pub fn new(kind: Kind, language: Language) -> Self {
        Self::of(&kind.usual().in_language(language))
    }

    /// Returns the series that a game at some size belongs to.
    pub fn of(game: &Game) -> Self {
        Self { kind: game.kind(), language: game.language() }
    }

    /// Returns the game at its default size.
    pub fn usual(self) -> Game {
        self.kind.usual().in_language(self.language)
    }

    /// Returns its name in an address or a key: the game's, then its language unless that is
    /// English.
    pub fn name(self, separator: char) -> String {
        match self.language {
            Language::ENGLISH => self.kind.name().into(),
            language => format!("{}{separator}{}", self.kind.name(), language.code()),
        }
    }
}

impl From<Kind> for Series {
    fn from(kind: Kind) -> Self {
        Self { kind, language: Language::ENGLISH }
    }
}
