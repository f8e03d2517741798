//! The games in progress, each in its own slot.

use super::storage::Storage;
use super::{history, salvage};
use crate::format::{Origin, QueryWriter, Record, Unreadable, puzzle};
use crate::games::Kind;
use crate::play::{Puzzle, Status};

/// The start of the keys that hold games in progress.
const OPEN: &str = "open:";

/// Where a game in progress is kept: one for free play in each game, one for each daily puzzle and
/// one for each challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    kind: Kind,
    origin: Origin,
    name: String,
}

impl Slot {
    /// Returns the slot of a game's free play.
    pub fn free(kind: Kind) -> Self {
        Self { kind, origin: Origin::Free, name: kind.name().into() }
    }

    /// Returns the slot of a puzzle.
    pub fn of(origin: Origin, puzzle: &Puzzle) -> Self {
        let kind = puzzle.setup.game.kind();
        let detail = match origin {
            Origin::Free => return Self::free(kind),
            Origin::Daily(date) => date.to_string(),
            Origin::Challenge => {
                let mut query = QueryWriter::default();
                puzzle::write(puzzle, &mut query);
                query.finish()
            }
        };
        Self { kind, origin, name: format!("{}:{detail}", kind.name()) }
    }

    /// Returns the slot that a record belongs in.
    pub fn holding(record: &Record) -> Self {
        Self::of(record.origin, record.round.puzzle())
    }

    /// Returns the game in progress in the slot. Free play keeps its last game after the end too.
    pub fn peek(&self, storage: &mut Storage) -> Option<Record> {
        let fits = |record: Record| (Self::holding(&record) == *self).then_some(record);
        salvage::read(storage, &format!("{OPEN}{}", self.name), |line| {
            fits(Record::parse(line)?).ok_or(Unreadable::Damaged)
        })
    }

    /// Returns the slot's game, from the history if it has been finished.
    pub fn load(&self, storage: &mut Storage) -> Option<Record> {
        let needle = match self.origin {
            Origin::Free => return self.peek(storage),
            Origin::Daily(date) => format!("&daily={date}"),
            Origin::Challenge => "&challenge=1".into(),
        };
        self.peek(storage).or_else(|| {
            let games = history::matching(storage, self.kind, &needle);
            games.into_iter().find(|game| game.round.is_over() && Self::holding(game) == *self)
        })
    }

    /// Empties the slot.
    pub fn clear(&self, storage: &mut Storage) {
        storage.set(&format!("{OPEN}{}", self.name), None);
    }

    /// Returns the half-entered guess.
    pub fn draft(&self, storage: &Storage) -> String {
        storage.get(&format!("draft:{}", self.name)).unwrap_or_default()
    }

    /// Saves the half-entered guess. It has its own key, so typing never overwrites a guess that
    /// another tab has just made.
    pub fn save_draft(&self, storage: &mut Storage, draft: Option<&str>) {
        storage.set(&format!("draft:{}", self.name), draft);
    }
}

/// Saves a game in its slot, and in the history if it is over.
pub fn save(storage: &mut Storage, record: &Record) {
    let (slot, is_over) = (Slot::holding(record), record.round.is_over());
    if is_over {
        history::add(storage, record);
    }
    if is_over && record.origin != Origin::Free {
        slot.clear(storage);
    } else {
        storage.set(&format!("{OPEN}{}", slot.name), Some(&record.line()));
    }
}

/// Returns the games that have a guess in them and are not over.
pub fn in_progress(storage: &mut Storage) -> Vec<Record> {
    let keys = storage.keys(OPEN);
    let games = keys.iter().filter_map(|key| salvage::read(storage, key, Record::parse));
    games.filter(|game| game.round.status() == Status::Playing).collect()
}
