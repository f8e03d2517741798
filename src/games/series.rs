//! A game in one language and on some boards, which has daily puzzles and streaks of its own.

use super::{Game, Kind};
use crate::words::Language;

/// One of the games, in one language. A game with no words is in English alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Series {
    /// The game.
    pub kind: Kind,
    /// The language of its words.
    pub language: Language,
    /// How many boards are played at once.
    pub boards: u32,
    /// Whether one clue may be a lie.
    pub has_liar: bool,
}

impl Series {
    /// Returns a game on one board, in a language if it has words.
    pub fn new(kind: Kind, language: Language) -> Self {
        Self::of(&kind.usual().in_language(language))
    }

    /// Returns the series that a game at some size belongs to, on one board.
    pub fn of(game: &Game) -> Self {
        Self { language: game.language(), ..game.kind().into() }
    }

    /// Returns the same game on several boards, if that has daily puzzles.
    pub fn on_several_boards(self) -> Option<Self> {
        Some(Self { boards: self.kind.daily_boards()?, ..self })
    }

    /// Returns the same game against the liar, if it has one.
    pub fn against_the_liar(self) -> Option<Self> {
        self.usual().scoring().is_order().then_some(Self { has_liar: true, ..self })
    }

    /// Returns the other daily puzzles of a game on one board.
    pub fn variants(self) -> impl Iterator<Item = Self> {
        [self.on_several_boards(), self.against_the_liar()].into_iter().flatten()
    }

    /// Tells whether this is a game on one board, with no liar.
    pub fn is_plain(self) -> bool {
        self.boards == 1 && !self.has_liar
    }

    /// Returns every series that has daily puzzles, for a player of some language. The plain ones
    /// come first.
    pub fn all(language: Language) -> impl Iterator<Item = Self> {
        let plain = Kind::ALL.map(|kind| Self::new(kind, language));
        plain.into_iter().chain(plain.into_iter().flat_map(Self::variants))
    }

    /// Returns the same series in a language, if it has words.
    pub fn in_language(self, language: Language) -> Self {
        Self { language: Self::new(self.kind, language).language, ..self }
    }

    /// Returns the game at its default size.
    pub fn usual(self) -> Game {
        self.kind.usual().in_language(self.language)
    }

    /// Returns the series that `name` gives some text for, if it has daily puzzles.
    pub fn named(text: &str, separator: char) -> Option<Self> {
        let mut parts = text.split(separator);
        let kind = Kind::named(parts.next()?)?;
        let plain = Self::new(kind, parts.find_map(Language::named).unwrap_or_default());
        [plain].into_iter().chain(plain.variants()).find(|it| it.name(separator) == text)
    }

    /// Returns its name in an address or a key: the game's, then its language unless that is
    /// English, then its boards if it has several, then its liar if it has one.
    pub fn name(self, separator: char) -> String {
        let mut name = self.kind.name().to_owned();
        if self.language != Language::ENGLISH {
            name += &format!("{separator}{}", self.language.code());
        }
        if self.boards > 1 {
            name += &format!("{separator}{}", self.boards);
        }
        if self.has_liar {
            name += &format!("{separator}liar");
        }
        name
    }
}

impl From<Kind> for Series {
    fn from(kind: Kind) -> Self {
        Self { kind, language: Language::ENGLISH, boards: 1, has_liar: false }
    }
}
