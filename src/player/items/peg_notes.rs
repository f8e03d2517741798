//! The notes that a player makes on a game of pegs. They are the player's own: nothing checks them.

use crate::format::{Locator, Record, Unreadable, Version};
use crate::games::Kind;
use crate::player::store::storage::Storage;
use crate::player::store::unreadable;
use crate::scoring::LONGEST;

/// The start of the keys that hold notes.
const PEG_NOTES: &str = "jottings:";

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

/// Returns the key that holds a game's notes. Every copy of the game has the same.
fn key(game: &Record) -> String {
    format!("{PEG_NOTES}{}:{}", game.kind().name(), Locator { game: game.identity(), branch: None })
}

impl PegNotes {
    /// Returns a game's stored notes, or blank ones.
    pub fn load(storage: &mut Storage, game: &Record) -> Self {
        unreadable::read(storage, &key(game), Self::parse).unwrap_or_default()
    }

    /// Stores the notes of a game. Blank ones take no room.
    pub fn save(&self, storage: &mut Storage, game: &Record) {
        let is_kept = *self != Self::default();
        if is_kept || storage.get(&key(game)).is_some() {
            storage.set(&key(game), is_kept.then(|| self.line()).as_deref());
        }
    }

    /// Writes the notes as one line.
    fn line(&self) -> String {
        let mut query = Version::FIRST.begin();
        query.put("crossed", &self.crossed.digits());
        let places = self.pencilled.map(DigitSet::digits).join(".");
        query.put("pencilled", &places.trim_end_matches('.'));
        query.put("held", &self.held.digits());
        query.finish()
    }

    /// Reads what `line` wrote.
    fn parse(line: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(line)?;
        let (set, places) =
            (|it: Option<&str>| DigitSet::parse(it.unwrap_or("")), query.list("pencilled"));
        Ok(Self {
            crossed: set(query.get("crossed")),
            pencilled: std::array::from_fn(|place| set(places.get(place).copied())),
            held: set(query.get("held")),
        })
    }
}

/// One game's notes as a backup has them: the end of their key, a space, and their line.
#[derive(Debug)]
pub struct Exported(String, PegNotes);

impl Exported {
    /// Returns the lines of all that are stored.
    pub fn lines(storage: &Storage) -> Vec<String> {
        let line = |key: String| {
            let peg_notes = PegNotes::parse(&storage.get(&key)?).ok()?;
            Some(format!("{} {}", &key[PEG_NOTES.len()..], peg_notes.line()))
        };
        storage.keys(PEG_NOTES).into_iter().filter_map(line).collect()
    }

    /// Reads one of those lines.
    pub fn parse(line: &str) -> Result<Self, Unreadable> {
        let is_game = |game: &str| {
            let (kind, id) = game.split_once(':').unwrap_or_default();
            Kind::named(kind).is_some() && Locator::parse(id).is_some()
        };
        let parts = line.split_once(' ').filter(|parts| is_game(parts.0));
        let (game, line) = parts.ok_or(Unreadable::Damaged)?;
        Ok(Self(format!("{PEG_NOTES}{game}"), PegNotes::parse(line)?))
    }

    /// Stores the notes, unless the game has some here.
    pub fn keep(&self, storage: &mut Storage) {
        if storage.get(&self.0).is_none() {
            storage.set(&self.0, Some(&self.1.line()));
        }
    }
}
