//! The puzzle of each day. Players share these, so no date's puzzle may ever change.

use super::date::Date;
use super::mode::Mode;
use super::puzzle::Puzzle;
use super::random::Random;
use super::setup::Setup;
use crate::games::{Daily, Series};
use crate::scoring::Code;
use crate::words::Dictionary;

/// The seed of the liar's secrets and lies.
const LIAR_SEED: u64 = 2029;
/// The last guess that the liar may lie about, counting from 1. Halving takes no more than this.
const LAST_LIE: usize = 7;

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

/// Returns the settings of a series' daily puzzles, under the normal rule.
pub fn setup(series: Series) -> Setup {
    let game = series.kind.daily(&Dictionary::empty(), series.language).game;
    let classic = Setup::new(game, Mode::Classic).on_boards(series.boards);
    if series.has_liar { Setup::usual(series) } else { classic }
}

/// Returns a day's puzzle. Each game goes round its secrets in one fixed, shuffled order. Its
/// words must be at hand.
pub fn puzzle(series: impl Into<Series>, date: Date, dictionary: &Dictionary) -> Puzzle {
    let series @ Series { kind, language, boards, has_liar } = series.into();
    if has_liar {
        return liars_puzzle(Setup::usual(series), date, dictionary);
    }
    let Daily { game, secrets, seed } = kind.daily(dictionary, language);
    let setup = Setup::new(game, Mode::Classic).on_boards(boards);
    let from_today =
        |seed, each_day: u32| shuffled_from(secrets.clone(), seed, date.index() * each_day as i32);
    let single = from_today(seed, 1)[0];
    if boards == 1 {
        return Puzzle::new(setup, single);
    }
    // Several boards have an order of their own, and never give away the day's single secret.
    let others = from_today(seed << boards, boards).into_iter().filter(|&it| it != single);
    Puzzle::of_boards(setup, &others.take(boards as usize).collect::<Vec<_>>())
}

/// Returns the liar's puzzle of a day. The turn of its lie does not follow the round of secrets, so
/// a number that comes again is a new puzzle.
fn liars_puzzle(setup: Setup, date: Date, dictionary: &Dictionary) -> Puzzle {
    let secret = shuffled_from(setup.game.secrets(dictionary), LIAR_SEED, date.index())[0];
    let mut random = Random(LIAR_SEED.wrapping_add_signed(date.index().into()));
    Puzzle { lie: random.below(LAST_LIE + 1).checked_sub(1), ..Puzzle::new(setup, secret) }
}

/// Returns some secrets in the order that a seed gives them, from one place on and round again.
fn shuffled_from(mut secrets: Vec<Code>, seed: u64, place: i32) -> Vec<Code> {
    Random(seed).shuffle(&mut secrets);
    let first = place.rem_euclid(secrets.len() as i32);
    secrets.rotate_left(first as usize);
    secrets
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
