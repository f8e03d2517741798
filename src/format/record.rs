//! One game as it is saved: its puzzle and guesses, and how it came to be played.

use super::puzzle;
use super::query::Query;
use super::version::{Unreadable, Version};
use crate::games::Kind;
use crate::play::{Date, Round};

/// How a game came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was dealt at random.
    Free,
    /// It is the puzzle of a date.
    Daily(Date),
    /// It came from a link.
    Challenge,
}

/// A game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Tells this game from every other, on any device.
    pub id: u64,
    /// How the game came to be played.
    pub origin: Origin,
    /// The local date on which it was opened.
    pub day: Date,
    /// When the last move was made, in milliseconds since 1970.
    pub at: u64,
    /// Whether the coach helped.
    pub hinted: bool,
    /// The puzzle and the guesses.
    pub round: Round,
}

impl Record {
    /// Returns which game this is.
    pub fn kind(&self) -> Kind {
        self.round.game().kind()
    }

    /// Returns the lowest version of the format that holds the record.
    pub fn version(&self) -> Version {
        Version::FIRST
    }

    /// Writes the record as one line.
    pub fn line(&self) -> String {
        let mut query = self.version().begin();
        query.put("game", &self.kind().name());
        query.put("id", &format_args!("{:x}", self.id));
        query.put("day", &self.day);
        query.put("at", &self.at);
        if let Origin::Daily(date) = self.origin {
            query.put("daily", &date);
        }
        query.put_flag("challenge", self.origin == Origin::Challenge);
        query.put_flag("hinted", self.hinted);
        query.put_flag("quit", self.round.is_given_up());
        puzzle::write(self.round.puzzle(), &mut query);
        puzzle::write_guesses(&self.round, &mut query);
        // A line that was cut short would otherwise pass for an earlier position.
        query.finish() + ";"
    }

    /// Reads a line that `line` wrote, in this release or an earlier one.
    pub fn parse(line: &str) -> Result<Self, Unreadable> {
        let whole = line.strip_suffix(';');
        let query = Version::NEWEST.open(whole.unwrap_or(line))?;
        Self::read(&query).filter(|_| whole.is_some()).ok_or(Unreadable::Damaged)
    }

    /// Reads the keys of a record, unless one is missing or wrong.
    fn read(query: &Query) -> Option<Self> {
        let puzzle = puzzle::read(Kind::named(query.get("game")?)?, query).ok()?;
        let mut round = puzzle::read_guesses(puzzle, query).ok()?;
        if query.flag("quit").ok()? {
            round.give_up();
        }
        let origin = match query.get("daily") {
            Some(date) => Origin::Daily(Date::parse(date)?),
            None if query.flag("challenge").ok()? => Origin::Challenge,
            None => Origin::Free,
        };
        Some(Self {
            id: u64::from_str_radix(query.get("id")?, 16).ok()?,
            origin,
            day: Date::parse(query.get("day")?)?,
            at: query.get("at")?.parse().ok()?,
            hinted: query.flag("hinted").ok()?,
            round,
        })
    }
}
