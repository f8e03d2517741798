//! One game as it is saved: its puzzle and guesses, and how it came to be played.

use super::vault::Trouble;
use crate::date::Date;
use crate::games::Kind;
use crate::modes::Mode;
use crate::puzzle::Puzzle;
use crate::query::{Fault, Query, put, put_if};
use crate::round::Round;

/// The version of the saved format that this release writes.
pub const VERSION: u32 = 1;

/// Splits saved text, if it is in a version that this release reads.
pub fn versioned(text: &str) -> Result<Query<'_>, Trouble> {
    let query = Query::new(text);
    match query.number("v", 1..=u32::MAX, 0) {
        Ok(VERSION) => Ok(query),
        Ok(_) => Err(Trouble::Newer),
        Err(_) => Err(Trouble::Damaged),
    }
}

/// How a game came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was dealt at random.
    Free,
    /// It is the puzzle of a date.
    Daily(Date),
    /// It came from a link.
    Challenge,
    /// It is a second try at a finished game, and is never saved.
    Practice,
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

    /// Writes the record as one line.
    pub fn line(&self) -> String {
        let mut line = format!("v={VERSION}&game={}&id={:x}", self.kind().name(), self.id);
        put(&mut line, "day", &self.day);
        put(&mut line, "at", &self.at);
        if let Origin::Daily(date) = self.origin {
            put(&mut line, "daily", &date);
        }
        put_if(self.origin == Origin::Challenge, &mut line, "challenge", &1u32);
        put_if(self.hinted, &mut line, "hinted", &1u32);
        put_if(self.round.is_given_up(), &mut line, "quit", &1u32);
        self.round.puzzle().write(&mut line);
        self.round.write(&mut line);
        // A line that was cut short would otherwise pass for an earlier position.
        line + ";"
    }

    /// Reads a line that `line` wrote.
    pub fn parse(line: &str) -> Result<Self, Trouble> {
        let whole = line.strip_suffix(';');
        let query = versioned(whole.unwrap_or(line))?;
        Self::read(&query).ok().filter(|_| whole.is_some()).ok_or(Trouble::Damaged)
    }

    /// Reads the keys of a record.
    fn read(query: &Query) -> Result<Self, Fault> {
        let text = |key| query.get(key).unwrap_or_default();
        let number =
            |key, radix| u64::from_str_radix(text(key), radix).map_err(|_| Fault::from(key));
        let puzzle = Puzzle::read(Kind::parse(text("game"))?, query)?;
        let mut round = Round::read(puzzle, query)?;
        if query.flag("quit", false)? {
            round.give_up();
        }
        let origin = match query.get("daily") {
            Some(date) => Origin::Daily(Date::parse(date)?),
            None if query.flag("challenge", false)? => Origin::Challenge,
            None => Origin::Free,
        };
        let (day, hinted) = (Date::parse(text("day"))?, query.flag("hinted", false)?);
        Ok(Self { id: number("id", 16)?, origin, day, at: number("at", 10)?, hinted, round })
    }

    /// Tells whether this is the same game as another, as far along or further.
    pub fn includes(&self, other: &Self) -> bool {
        let rank = |round: &Round| u8::from(round.is_over()) * (2 - u8::from(round.is_given_up()));
        let (ours, theirs) = (self.round.turns(), other.round.turns());
        self.id == other.id
            && ours.starts_with(theirs)
            && (ours.len() > theirs.len() || rank(&self.round) >= rank(&other.round))
    }

    /// Joins two copies of one game, so that no guess of either is lost. Two tabs that join the
    /// same copies get the same result.
    pub fn joined(&self, other: &Self) -> Self {
        let ours_first = match (self.includes(other), other.includes(self)) {
            (true, false) => true,
            (false, true) => false,
            _ => (self.round.is_over(), self.line()) > (other.round.is_over(), other.line()),
        };
        let (first, second) = if ours_first { (self, other) } else { (other, self) };
        let mut joined = Self { hinted: self.hinted || other.hinted, ..first.clone() };
        // The adversary answered each copy for itself, so one's guesses cannot follow the other's.
        if first.round.setup().mode == Mode::Adversary {
            return joined;
        }
        let shared =
            first.round.turns().iter().zip(second.round.turns()).take_while(|(a, b)| a == b);
        for turn in &second.round.turns()[shared.count()..] {
            if joined.round.turns().iter().all(|played| played.guess != turn.guess) {
                // The only refusal is that the game has ended, and then the guess has no place.
                let _ = joined.round.record(turn.guess);
            }
        }
        joined
    }
}
