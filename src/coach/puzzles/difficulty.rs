//! How hard a drill or a riddle is, on the scale of the ratings: the fewer of its natural guesses
//! pass, the harder. `docs/training.md` gives the scale.

use crate::coach::engine::estimate::{UNIT, likely_total, log2};
use crate::coach::evaluate::candidates::Candidates;
use crate::coach::protocol::{Grade, Guesses};
use crate::player::stats::rating::FIRST_RATING;
use crate::scoring::{Code, Turn};

/// About the least difficulty that drills often have.
pub const EASIEST: u32 = 720;
/// How many natural guesses at a drill are among its secrets, for each that only tests.
const SECRETS_TO_A_PROBE: u32 = 4;
/// The rating points, in tenths, for each doubling of the odds. Ten times the odds is 400 points.
const DOUBLING: i64 = 1204;

/// Returns the difficulty at which so many natural guesses fail for so many that pass, to the nearest ten.
fn of_odds(failing: u32, passing: u32) -> u32 {
    let doublings = log2(failing.max(1)) as i64 - log2(passing.max(1)) as i64;
    let difficulty = i64::from(FIRST_RATING) + doublings * DOUBLING / 10 / UNIT as i64;
    (difficulty as u32 + 5) / 10 * 10
}

/// Estimates the guesses that a drill's secrets need after a guess, in `UNIT`s.
fn total_after(position: &Candidates, guess: &Code) -> u64 {
    // The search's estimate runs high for groups this small, and would make easy drills look hard.
    let total = |size: u32| match (u64::from(2 * size - 1) * UNIT, size) {
        (least, ..=2) => least,
        (least, _) => (least + likely_total(&position.game, size)) / 2,
    };
    let win = u64::from(position.is_possible(guess)) * UNIT;
    position.sizes(guess).into_values().map(total).sum::<u64>() - win
}

/// Returns the difficulty of a drill. The `probes` stand for the everyday guesses that cannot win.
pub fn of_drill(position: &Candidates, probes: &[Code]) -> u32 {
    let (secrets, total) = (&position.secrets, |guess: &Code| total_after(position, guess));
    let totals = [&secrets[..], probes].map(|all| Vec::from_iter(all.iter().map(total)));
    let least = totals.iter().flatten().copied().min().unwrap_or(0);
    let passes = |&&total: &&u64| {
        let cost = (total - least) * Guesses::ONE.0 as u64 / UNIT / secrets.len() as u64;
        !Grade::of(Guesses(cost as i64)).is_fault()
    };
    let [by_secrets, by_probes] =
        totals.each_ref().map(|it| it.iter().filter(passes).count() as u32);
    let (count, probes) = (secrets.len() as u32, probes.len() as u32);
    let passing = SECRETS_TO_A_PROBE * by_secrets * probes + by_probes * count;
    // Nobody passes every time, even where nearly every guess would.
    let failing = (SECRETS_TO_A_PROBE + 1) * count * probes - passing;
    of_odds(failing.max(passing / 8), passing)
}

/// Returns the difficulty of a riddle, from the start of its game. The natural guesses are the
/// secrets that fit its most telling clue.
pub fn of_riddle(start: &Candidates, clues: &[Turn]) -> u32 {
    let natural = clues.iter().map(|clue| start.after(clue).secrets.len()).min().unwrap_or(1);
    // They are not listed, so even a lone one has to be found.
    of_odds(natural as u32, 1)
}

/// Returns how many natural guesses a riddle of some difficulty has, as a base-2 logarithm in `UNIT`s.
pub fn riddle_breadth(difficulty: u32) -> u64 {
    u64::from(difficulty.saturating_sub(FIRST_RATING)) * UNIT * 10 / DOUBLING as u64
}
