//! The puzzle of each day. Players share these, so no date's puzzle may ever change.

use super::date::Date;
use super::mode::Mode;
use super::puzzle::{Puzzle, Setup};
use super::random::Random;
use crate::games::{Daily, Series};
use crate::words::Dictionary;

/// Why a day has no puzzle to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// The day is still to come.
    Future(Date),
    /// The day is before the first puzzle.
    TooEarly,
}

/// Returns a day's puzzle. Each game goes round its secrets in one fixed, shuffled order. Its
/// words must be at hand.
pub fn puzzle(series: impl Into<Series>, date: Date, dictionary: &Dictionary) -> Puzzle {
    let Series { kind, language } = series.into();
    let Daily { game, mut secrets, seed } = kind.daily(dictionary, language);
    Random(seed).shuffle(&mut secrets);
    let secret = secrets[date.index().rem_euclid(secrets.len() as i32) as usize];
    Puzzle::new(Setup::new(game, Mode::Classic), secret)
}

/// Returns the number that players know a day's puzzles by. The first is 1.
pub fn number(date: Date) -> Option<u32> {
    u32::try_from(date.index()).ok().map(|index| index + 1)
}

/// Checks that a day's puzzle may be played yet.
pub fn check(date: Date, today: Date) -> Result<(), NoPuzzle> {
    if date > today {
        Err(NoPuzzle::Future(date))
    } else if date < Date::FIRST && date != today {
        Err(NoPuzzle::TooEarly)
    } else {
        Ok(())
    }
}
