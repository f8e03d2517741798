//! A guess at a total from the number of secrets alone, for ordering and for positions too large
//! to search.

use super::bounds::{least_total, most_found};
use super::grid::Grid;
use super::outcome::Outcome;
use crate::games::Game;

/// An estimate counts guesses in parts of this size.
pub const UNIT: u64 = 1 << 12;

/// Returns the base-2 logarithm of a number, in `UNIT`s.
pub fn log2(number: u32) -> u64 {
    let whole = number.ilog2();
    let fraction = ((u64::from(number) * UNIT) >> whole) - UNIT;
    // A parabola through the ends of the octave is within 0.01 of the curve.
    u64::from(whole) * UNIT + fraction + fraction * (UNIT - fraction) * 35 / 100 / UNIT
}

/// Returns the likely total for some secrets of a game, in `UNIT`s.
pub fn likely_total(game: &Game, secrets: u32) -> u64 {
    let (count, slope) = (u64::from(secrets), game.slope());
    match secrets {
        0 => 0,
        _ => count * UNIT + (count - 1) * UNIT * 7 / 10 + count * log2(secrets) * slope / 1000,
    }
}

/// Returns the likely outcome for some secrets of a game. It is exact with one turn left or none,
/// and for a range of numbers, which is best played by halving.
pub fn likely_outcome(game: &Game, secrets: u32, turns: u32) -> Outcome {
    let branches = Grid::classes_and_branches(game).1;
    let wins = secrets.min(most_found(turns, branches));
    let won = if game.scoring().is_order() || wins <= 2 {
        least_total(wins, branches)
    } else {
        ((likely_total(game, wins) + UNIT / 2) / UNIT) as u32
    };
    let losses = secrets - wins;
    Outcome { losses, total: won.min(wins.saturating_mul(turns)) + losses * turns }
}
