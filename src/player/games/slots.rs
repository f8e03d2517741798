//! The games in progress, each in its own slot.

use super::copies::first_finished;
use super::history;
use super::query::GameQuery;
use crate::format::{
    GameSummary, Origin, QueryWriter, Record, Sender, Skimmer, Unreadable, puzzle,
};
use crate::games::Kind;
use crate::player::items::extra_guesses::ExtraGuesses;
use crate::player::store::storage::Storage;
use crate::player::store::{HistoryPage, SavedGame, unreadable};

/// The start of the keys that hold games in progress.
pub(super) const OPEN: &str = "open:";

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

    /// Returns what the keys of its game and its draft end in.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Returns the key that holds the slot's game.
    fn key(&self) -> String {
        format!("{OPEN}{}", self.0)
    }

    /// Returns the game in progress in the slot. Free play keeps its last game after the end too.
    pub fn peek(&self, storage: &mut Storage) -> Option<Record> {
        let fits = |record: Record| (Self::holding(&record) == *self).then_some(record);
        let read = Record::parse(&storage.get(&self.key())?);
        let read = read.and_then(|record| fits(record).ok_or(Unreadable::Damaged));
        read.map_err(|cause| unreadable::protect(storage, &self.key(), cause)).ok()
    }

    /// Tells whether what is put in the slot is stored. It is not if a later release has the slot.
    pub(super) fn is_usable(&self, storage: &Storage) -> bool {
        !storage.is_spared(&self.key())
    }

    /// Puts a game in the slot, or empties it if the game is over and is not free play's.
    pub(super) fn put(&self, storage: &mut Storage, record: &Record) {
        let is_kept = !record.round.is_over() || record.origin == Origin::Free;
        storage.set(&self.key(), is_kept.then(|| record.line()).as_deref());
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

/// Returns the unfinished games of one kind that a query asks for, from every slot. A free game that
/// has only been dealt is left out.
pub fn open(storage: &mut Storage, kind: Kind, query: GameQuery) -> Vec<SavedGame> {
    let is_wanted = |game: &GameSummary| {
        let is_only_dealt = game.origin == Origin::Free && game.guesses == 0 && !game.hinted;
        game.series.kind == kind && !game.status.is_over() && !is_only_dealt && query.admits(game)
    };
    let (mut games, mut skimmer) = (Vec::new(), Skimmer::default());
    for key in storage.keys(&Slot::free(kind).key()) {
        let Some(line) = storage.get(&key) else { continue };
        let slot = HistoryPage::read(line, &mut skimmer);
        match slot.unreadable.first() {
            Some(&(_, cause)) => unreadable::protect(storage, &key, cause),
            None => slot.collect(&is_wanted, &mut games),
        }
    }
    games
}

/// Tells whether the free game has a guess in it, and still takes more.
pub fn is_free_game_in_progress(storage: &mut Storage, kind: Kind) -> bool {
    let Some(free) = Slot::free(kind).peek(storage) else { return false };
    free.has_guesses() && (!free.round.is_over() || ExtraGuesses::are_open(storage, &free))
}
