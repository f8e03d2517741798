//! The games in progress, each in its own slot.

use super::copies::first_finished;
use super::history;
use crate::format::{Origin, QueryWriter, Record, Sender, Unreadable, puzzle};
use crate::games::Kind;
use crate::player::store::storage::Storage;
use crate::player::store::unreadable;

/// The start of the keys that hold games in progress.
pub(crate) const OPEN: &str = "open:";

/// Where a game in progress is kept: one for free play in each game, one for each daily puzzle and
/// one for each challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(String);

impl Slot {
    /// Returns the slot of a game's free play.
    pub fn free(kind: Kind) -> Self {
        Self(kind.name().into())
    }

    /// Returns the slot that a record belongs in.
    pub fn holding(record: &Record) -> Self {
        let detail = match record.origin {
            Origin::Free => return Self::free(record.kind()),
            Origin::Daily(date) => return Self(format!("{}:{date}", record.series().name(':'))),
            Origin::Challenge(sender) => {
                let mut query = QueryWriter::default();
                puzzle::write(record.round.puzzle(), &mut query);
                if sender != Sender::Unrecorded {
                    query.put_hexadecimal("id", record.id);
                }
                query.finish()
            }
        };
        Self(format!("{}:{detail}", record.kind().name()))
    }

    /// Returns the key that holds the slot's game.
    fn key(&self) -> String {
        format!("{OPEN}{}", self.0)
    }

    /// Returns the game in progress in the slot. Free play keeps its last game after the end too.
    pub fn peek(&self, storage: &mut Storage) -> Option<Record> {
        let fits = |record: Record| (Self::holding(&record) == *self).then_some(record);
        unreadable::read(storage, &self.key(), |line| {
            fits(Record::parse(line)?).ok_or(Unreadable::Damaged)
        })
    }

    /// Tells whether what is put in the slot is stored. It is not if a later release has the slot.
    pub(crate) fn is_usable(&self, storage: &Storage) -> bool {
        !storage.is_spared(&self.key())
    }

    /// Puts a game in the slot, or empties it if the game is over and is not free play's.
    pub(crate) fn put(&self, storage: &mut Storage, record: &Record) {
        let is_kept = !record.round.is_over() || record.origin == Origin::Free;
        storage.set(&self.key(), is_kept.then(|| record.line()).as_deref());
    }

    /// Returns the half-entered guess.
    pub fn draft(&self, storage: &Storage) -> String {
        storage.get(&format!("draft:{}", self.0)).unwrap_or_default()
    }

    /// Saves the half-entered guess. It has its own key, so typing never overwrites a guess that
    /// another tab has just made.
    pub fn save_draft(&self, storage: &mut Storage, draft: Option<&str>) {
        storage.set(&format!("draft:{}", self.0), draft);
    }

    /// Returns a slot for the draft of a game that is played on in the history.
    pub fn apart(record: &Record) -> Self {
        Self(format!("{}:apart:{:x}", record.kind().name(), record.id))
    }
}

/// Saves a game in its slot, and in the history if it is over.
pub fn save(storage: &mut Storage, record: &Record) {
    if record.round.is_over() {
        history::add(storage, record);
    }
    Slot::holding(record).put(storage, record);
}

/// Returns what a record's slot now stands for: the game in it, or else the copy that counts.
pub fn current(storage: &mut Storage, record: &Record) -> Option<Record> {
    let held = Slot::holding(record).peek(storage);
    held.or_else(|| first_finished(&history::copies(storage, record)).cloned())
}

/// Returns the unfinished games of one kind whose lines contain some text, from every slot. A free
/// game that has only been dealt is left out.
pub fn open(storage: &mut Storage, kind: Kind, needle: &str) -> Vec<Record> {
    let mut keys = storage.keys(&Slot::free(kind).key());
    keys.retain(|key| storage.get(key).is_some_and(|line| line.contains(needle)));
    let games = keys.iter().filter_map(|key| unreadable::read(storage, key, Record::parse));
    let is_in_progress =
        |game: &Record| !game.round.is_over() && (game.is_begun() || game.origin != Origin::Free);
    games.filter(|game| game.kind() == kind && is_in_progress(game)).collect()
}

/// Tells whether the free game has a guess in it, and is not over.
pub fn is_free_game_in_progress(storage: &mut Storage, kind: Kind) -> bool {
    Slot::free(kind).peek(storage).is_some_and(|free| free.has_guesses() && !free.round.is_over())
}
