//! The notes that a player makes on a game of pegs. They are the player's own: nothing checks them.

use crate::format::{Identity, Locator, Record, Unreadable, Version};
use crate::games::Kind;
use crate::player::games::GameQuery;
use crate::player::games::saved_games::SavedGames;
use crate::player::games::slots::Slot;
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored};
use crate::scoring::LONGEST;

/// Some of the numbers 0 to 9, which stand for colours or for places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DigitSet(u16);

impl DigitSet {
    /// Tells whether a number is in the set.
    pub fn has(self, number: usize) -> bool {
        self.0 >> number & 1 == 1
    }

    /// Adds a number, or takes it out if it is in the set.
    pub fn toggle(&mut self, number: usize) {
        self.0 ^= 1 << number;
    }

    /// Returns the numbers in order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..10).filter(move |&number| self.has(number))
    }

    /// Reads what `digits` wrote.
    fn parse(digits: &str) -> Self {
        Self(digits.chars().filter_map(|it| it.to_digit(10)).fold(0, |set, it| set | 1 << it))
    }

    /// Writes a digit for each number.
    fn digits(self) -> String {
        self.iter().map(|number| char::from(b'0' + number as u8)).collect()
    }
}

/// The notes on one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PegNotes {
    /// The colours that are crossed out.
    pub crossed: DigitSet,
    /// The colours that are pencilled in at each place.
    pub pencilled: [DigitSet; LONGEST],
    /// The places whose pegs stay for the next row.
    pub held: DigitSet,
}

impl PegNotes {
    /// Returns a game's stored notes, or blank ones.
    pub fn load(storage: &mut Storage, game: &Record) -> Self {
        let blank = SavedPegNotes::on(game, Self::default());
        SavedPegNotes::named(storage, &blank.name()).unwrap_or(blank).notes
    }

    /// Stores the notes of a game. Blank ones take no room.
    pub fn save(self, storage: &mut Storage, game: &Record) {
        let saved = SavedPegNotes::on(game, self);
        if self != Self::default() {
            saved.save(storage);
        } else if storage.get(&saved.key()).is_some() {
            storage.set(&saved.key(), None);
        }
    }
}

/// Some notes, and the game that they are on. Every copy of the game has the same.
pub struct SavedPegNotes {
    kind: Kind,
    game: Identity,
    notes: PegNotes,
}

impl SavedPegNotes {
    /// Returns some notes as those of a game.
    fn on(game: &Record, notes: PegNotes) -> Self {
        Self { kind: game.kind(), game: game.identity(), notes }
    }

    /// Tells whether the game can still be played.
    fn is_game_open(&self, storage: &mut Storage) -> bool {
        let copies = SavedGames::matching(storage, self.kind, GameQuery::Game(self.game));
        let is_ours = |free: Record| free.identity() == self.game && !free.round.is_over();
        !copies.unfinished.is_empty()
            || match self.game {
                // A daily puzzle is not saved until it is begun.
                Identity::Daily(_) => copies.results.is_empty(),
                Identity::Id(_) => Slot::free(self.kind).peek(storage).is_some_and(is_ours),
            }
    }
}

impl Stored for SavedPegNotes {
    const PREFIX: &str = "jottings:";
    const BACKUP_PART: Option<&str> = Some("jottings");

    fn name(&self) -> String {
        format!("{}:{}", self.kind.name(), Locator { game: self.game, branch: None })
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let (kind, game) = name.split_once(':').unwrap_or_default();
        let (kind, locator) =
            Kind::named(kind).zip(Locator::parse(game)).ok_or(Unreadable::Damaged)?;
        let query = Version::NEWEST.open(text)?;
        let (set, places) =
            (|it: Option<&str>| DigitSet::parse(it.unwrap_or("")), query.list("pencilled"));
        let notes = PegNotes {
            crossed: set(query.get("crossed")),
            pencilled: std::array::from_fn(|place| set(places.get(place).copied())),
            held: set(query.get("held")),
        };
        Ok(Self { kind, game: locator.game, notes })
    }

    fn write(&self) -> String {
        let (PegNotes { crossed, pencilled, held }, mut query) =
            (self.notes, Version::FIRST.begin());
        query.put("crossed", &crossed.digits());
        query.put("pencilled", &pencilled.map(DigitSet::digits).join(".").trim_end_matches('.'));
        query.put("held", &held.digits());
        query.finish()
    }

    /// Every mark of either copy stands.
    fn merge(mut self, late: Self) -> Self {
        self.notes.crossed.0 |= late.notes.crossed.0;
        self.notes.held.0 |= late.notes.held.0;
        for (ours, theirs) in self.notes.pencilled.iter_mut().zip(late.notes.pencilled) {
            ours.0 |= theirs.0;
        }
        self
    }

    /// A backup must not bring back a mark that has been rubbed out here.
    fn merge_imported(self, _: Self) -> Self {
        self
    }

    /// Notes count as part of their game, so they are not reported.
    fn import(imported: Vec<Self>, storage: &mut Storage, _: &mut Added) {
        for notes in imported {
            notes.save_merged(storage, Self::merge_imported);
        }
    }

    fn clean_up(storage: &mut Storage) {
        for notes in Self::all(storage, "") {
            if !notes.is_game_open(storage) {
                storage.set(&notes.key(), None);
            }
        }
    }
}
