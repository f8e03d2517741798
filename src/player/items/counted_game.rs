//! A game from elsewhere that the player has asked to count towards their Skill and habits.

use crate::format::{ExternalGame, Origin, Record, Unreadable, Version, fingerprint};
use crate::games::Kind;
use crate::play::Date;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// A game from elsewhere, as a record. It is in no history, and so in no total or streak.
pub struct CountedGame(pub Record);

impl CountedGame {
    /// Returns a game that is counted from a day and a time on.
    pub fn new(game: &ExternalGame, day: Date, at: u64) -> Self {
        let id = fingerprint(&game.token()) >> 16;
        Self(Record::new(id, Origin::Free, day, at, game.round.clone()))
    }

    /// Returns those of one kind.
    pub fn of_kind(storage: &mut Storage, kind: Kind) -> Vec<Self> {
        Self::all(storage, &format!("{}:", kind.name()))
    }
}

impl Stored for CountedGame {
    const PREFIX: &str = "elsewhere:";
    const BACKUP_PART: Option<&str> = Some("elsewhere");
    const BACKUP_VERSION: Version = Version::FRIENDS;

    fn name(&self) -> String {
        format!("{}:{:x}", self.0.kind().name(), self.0.id)
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        Record::parse(text).map(Self)
    }

    fn write(&self) -> String {
        self.0.line()
    }

    /// It counts from when it was first asked for.
    fn merge(self, late: Self) -> Self {
        if late.0.at < self.0.at { late } else { self }
    }
}
