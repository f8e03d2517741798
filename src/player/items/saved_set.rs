//! A word set that the player has made, opened or been sent results of.

use crate::format::{Record, Unreadable, Version, WordSet};
use crate::games::Kind;
use crate::play::Date;
use crate::player::sorting::sort_by_key;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// What a set is to the player. A later part outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It came with somebody's results.
    Onlooker,
    /// They have opened it to play.
    Pupil,
    /// They chose its words.
    Teacher,
}

impl Role {
    const ALL: [Self; 3] = [Self::Onlooker, Self::Pupil, Self::Teacher];

    /// Returns its name in the saved format.
    fn name(self) -> &'static str {
        ["onlooker", "pupil", "teacher"][self as usize]
    }
}

/// A word set that is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSet {
    /// The set's id.
    pub id: u64,
    /// The set, unless all that came was a result that had no room for it.
    pub set: Option<WordSet>,
    /// What it is to the player.
    pub role: Role,
    /// The local date on which it first came.
    pub day: Date,
}

impl SavedSet {
    /// Keeps a set, and returns whether that is news.
    pub fn keep(storage: &mut Storage, set: &WordSet, role: Role, day: Date) -> bool {
        Self { id: set.id(), set: Some(set.clone()), role, day }.save_merged(storage, Self::merge)
    }

    /// Returns the set that has an id.
    pub fn with_id(storage: &mut Storage, id: u64) -> Option<Self> {
        Self::named(storage, &format!("{id:x}"))
    }

    /// Returns every set, the latest first.
    pub fn latest_first(storage: &mut Storage) -> Vec<Self> {
        let mut sets = Self::all(storage, "");
        sort_by_key(&mut sets, |set| set.day);
        sets.reverse();
        sets
    }

    /// Returns which of the set's words a game is at, counting from 0, if it is at one.
    pub fn place_of(&self, game: &Record) -> Option<usize> {
        let place = usize::try_from(game.id.checked_sub(self.id)?).ok()?;
        let word = self.set.as_ref()?.words.get(place)?;
        (game.round.puzzle().secret == Some(word.code)).then_some(place)
    }
}

impl Stored for SavedSet {
    const PREFIX: &str = "set:";
    const BACKUP_PART: Option<&str> = Some("sets");
    const BACKUP_VERSION: Version = Version::FRIENDS;

    fn name(&self) -> String {
        format!("{:x}", self.id)
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let read = || {
            let set = match query.get("game") {
                Some(game) => Some(WordSet::parse(Kind::named(game)?, query.get("set")?).ok()?),
                None => None,
            };
            let (id, day) = (u64::from_str_radix(name, 16).ok()?, Date::parse(query.get("day")?)?);
            Some(Self { id, set, role: query.choice("role", &Role::ALL, Role::name).ok()?, day })
        };
        read().ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let mut query = Version::FRIENDS.begin();
        query.put("day", &self.day);
        query.put("role", &self.role.name());
        if let Some(set) = &self.set {
            query.put("game", &set.series.kind.name());
            query.put("set", &set.token());
        }
        query.finish()
    }

    fn merge(self, late: Self) -> Self {
        let (role, day) = (self.role.max(late.role), self.day.min(late.day));
        Self { set: self.set.or(late.set), role, day, ..self }
    }
}
