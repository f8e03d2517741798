//! A game in one language and on some boards, which has daily puzzles and streaks of its own.

use super::{Game, Kind};
use crate::words::Language;

/// One of the games, in one language. A game with no words is in English alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// The game.
    pub kind: Kind,
    /// The language of its words.
    pub language: Language,
    /// How many boards are played at once.
    pub boards: u32,
}

impl Series {
    /// Returns a game on one board, in a language if it has words.
    pub fn new(kind: Kind, language: Language) -> Self {
        Self::of(&kind.usual().in_language(language))
    }

    /// Returns the series that a game at some size belongs to, on one board.
    pub fn of(game: &Game) -> Self {
        Self { kind: game.kind(), language: game.language(), boards: 1 }
    }

    /// Returns the same game on several boards, if that has daily puzzles.
    pub fn on_several_boards(self) -> Option<Self> {
        Some(Self { boards: self.kind.daily_boards()?, ..self })
    }

    /// Returns the game at its default size.
    pub fn usual(self) -> Game {
        self.kind.usual().in_language(self.language)
    }

    /// Returns its name in an address or a key: the game's, then its language unless that is
    /// English, then its boards if it has several.
    pub fn name(self, separator: char) -> String {
        let mut name = self.kind.name().to_owned();
        if self.language != Language::ENGLISH {
            name += &format!("{separator}{}", self.language.code());
        }
        if self.boards > 1 {
            name += &format!("{separator}{}", self.boards);
        }
        name
    }
}

impl From<Kind> for Series {
    fn from(kind: Kind) -> Self {
        Self { kind, language: Language::ENGLISH, boards: 1 }
    }
}
