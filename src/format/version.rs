//! The versions of the saved format. A release reads them all, up to its own, and writes the lowest
//! that holds each record, so that an older release still opens whatever it can play.

use super::query::{Query, QueryWriter};
use crate::play::Setup;
use crate::words::Language;

/// A version of the saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

/// Why something that was saved cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not in the form that its version has.
    Damaged,
    /// A later release saved it.
    Newer,
}

impl Version {
    /// The version of the first release.
    pub const FIRST: Self = Self(1);
    /// The version in which a record can be of a secret that the player chose.
    pub const KNOWN_SECRETS: Self = Self(2);
    /// The version in which words need not be English, nor in any list.
    pub const LANGUAGES: Self = Self(3);
    /// The version in which a game can have several boards, or two players.
    pub const BOARDS: Self = Self(4);
    /// The version in which a daily puzzle can be against the liar.
    pub const LIAR_DAILY: Self = Self(5);
    /// The version in which one of two players can give up a round.
    pub const MATCH_GIVEN_UP: Self = Self(5);
    /// The version that keeps friends, their links, word sets, and streaks and records from elsewhere.
    pub const FRIENDS: Self = Self(5);
    /// The version that keeps ratings, runs and workouts.
    pub const TRAINING: Self = Self(5);
    /// The highest version that this release reads.
    pub const NEWEST: Self = Self::LIAR_DAILY;

    /// Returns the lowest version that holds some settings.
    pub fn holding(setup: &Setup) -> Self {
        let is_english = setup.game.language() == Language::ENGLISH;
        match setup.has_several_boards() {
            true => Self::BOARDS,
            false if is_english && !setup.is_own() => Self::FIRST,
            false => Self::LANGUAGES,
        }
    }

    /// Returns the version that some saved text names, whether or not it can be read.
    pub fn named_in(query: &Query) -> Option<Self> {
        query.number("v", Self::FIRST.0..=u32::MAX).ok()?.map(Self)
    }

    /// Splits saved text, if it is in this version or an older one.
    pub fn open(self, text: &str) -> Result<Query<'_>, Unreadable> {
        let query = Query::new(text);
        match Self::named_in(&query) {
            Some(version) if version <= self => Ok(query),
            Some(_) => Err(Unreadable::Newer),
            None => Err(Unreadable::Damaged),
        }
    }

    /// Reads saved text that has its version on its first line, and an item on each of the others.
    pub fn read_lines<T>(
        self,
        text: &str,
        read: fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, Unreadable> {
        let mut lines = text.lines();
        self.open(lines.next().unwrap_or_default())?;
        lines.map(read).collect::<Option<_>>().ok_or(Unreadable::Damaged)
    }

    /// Writes such text in this version.
    pub fn write_lines(self, lines: &mut dyn Iterator<Item = String>) -> String {
        lines.fold(self.begin().finish(), |text, line| text + "\n" + &line)
    }

    /// Begins saved text in this version.
    pub fn begin(self) -> QueryWriter {
        let mut query = QueryWriter::default();
        query.put("v", &self.0);
        query
    }
}
