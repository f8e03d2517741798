//! The puzzle of each day. Players share these, so no date's puzzle may ever change.

use super::date::Date;
use super::mode::Mode;
use super::puzzle::Puzzle;
use super::random::Random;
use super::setup::Setup;
use crate::games::{Daily, Series};
use crate::words::Dictionary;

/// Why a day has no puzzle to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// The day is still to come.
    Future(Date),
    /// The day is before the first puzzle.
    TooEarly,
    /// The site's own list has too few words for so many boards.
    TooFewSecrets,
}

/// Returns a day's puzzle. Each game goes round its secrets in one fixed, shuffled order. Its
/// words must be at hand.
pub fn puzzle(series: impl Into<Series>, date: Date, dictionary: &Dictionary) -> Puzzle {
    let Series { kind, language, boards } = series.into();
    let Daily { game, secrets, seed } = kind.daily(dictionary, language);
    let setup = Setup::new(game, Mode::Classic).on_boards(boards);
    let from_today = |seed, each_day: u32| {
        let mut order = secrets.clone();
        Random(seed).shuffle(&mut order);
        let first = (date.index() * each_day as i32).rem_euclid(order.len() as i32);
        order.rotate_left(first as usize);
        order
    };
    let single = from_today(seed, 1)[0];
    if boards == 1 {
        return Puzzle::new(setup, single);
    }
    // Several boards have an order of their own, and never give away the day's single secret.
    let others = from_today(seed << boards, boards).into_iter().filter(|&it| it != single);
    Puzzle::of_boards(setup, &others.take(boards as usize).collect::<Vec<_>>())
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
