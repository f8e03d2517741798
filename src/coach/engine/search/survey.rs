//! A first look at a position: a bound on its total, which is exact if it has few secrets.

use super::{EVERY_GUESS, Search, name};
use crate::coach::engine::bounds::{IMPOSSIBLE, least_total, most_found};
use crate::coach::engine::grid::Grid;
use crate::coach::engine::memo::Known;
use crate::coach::engine::scan::Outlook;

/// The most positions remembered. Past it the memo starts again, which costs time and not truth.
const MOST_REMEMBERED: usize = if cfg!(target_family = "wasm") { 900_000 } else { 100_000_000 };

impl Search {
    /// Returns all that is known of a position, after a first look at each guess if it is new.
    pub(super) fn survey(&mut self, grid: &Grid, rows: &[u32], turns: u32) -> Known {
        let secrets = rows.len() as u32;
        let exactly =
            |total, guess| Known { floor: total, lower: total, width: EVERY_GUESS, total, guess };
        if turns < secrets.min(2) {
            return exactly(IMPOSSIBLE, 0);
        } else if secrets <= 2 {
            return exactly(2 * secrets - 1, grid.secret(rows[0]));
        }
        let key = name(grid, rows, turns);
        if let Some(known) = self.memo.get(&key) {
            return *known;
        }
        if secrets > most_found(turns, self.branches) {
            return exactly(IMPOSSIBLE, 0);
        }
        let known = match self.near_perfect_guess(grid, rows, turns) {
            Some((total, guess)) => exactly(total, guess),
            None => match self.lowest_outlook(grid, rows) {
                best if turns == 2 && best.pairs > 0 => exactly(IMPOSSIBLE, 0),
                // With so few pairs no part has three secrets, so the bound is met.
                best if best.pairs <= 2 => exactly(best.bound, grid.guesses[best.column as usize]),
                best => Known { total: IMPOSSIBLE, width: 0, ..exactly(best.bound, 0) },
            },
        };
        if self.memo.len() >= MOST_REMEMBERED {
            self.memo.clear();
        }
        self.memo.insert(key, known);
        known
    }

    /// Finds a secret that, as a guess, tells all the others apart, or all but one pair. Nothing
    /// beats the first, and only the first beats the second.
    fn near_perfect_guess(&mut self, grid: &Grid, rows: &[u32], turns: u32) -> Option<(u32, u32)> {
        let (secrets, mut second) = (rows.len() as u32, None);
        for &guess in rows.iter().filter(|_| secrets <= self.branches + 2) {
            let (column, mut seen, mut repeats) = (grid.own_column(guess), [0u64; 4], 0);
            for &row in rows {
                let class = usize::from(grid.cell(row, column));
                repeats += seen[class / 64] >> (class % 64) & 1;
                seen[class / 64] |= 1 << (class % 64);
                if repeats > 1 {
                    break;
                }
            }
            self.scanner.work += 40;
            if repeats == 0 {
                return Some((2 * secrets - 1, grid.secret(guess)));
            } else if repeats == 1 && turns > 2 {
                second = second.or(Some((2 * secrets, grid.secret(guess))));
            }
        }
        second
    }

    /// Returns the guess with the lowest bound, given that `near_perfect_guess` found none.
    fn lowest_outlook(&mut self, grid: &Grid, rows: &[u32]) -> Outlook {
        let unbeatable = least_total(rows.len() as u32, self.branches).max(2 * rows.len() as u32);
        let mut best = Outlook { column: 0, bound: IMPOSSIBLE, pairs: 1 };
        self.scanner.scan(grid, rows, IMPOSSIBLE, &mut |outlook| {
            // A near miss by a secret ties with a perfect split, but takes a turn more.
            let is_near_miss = outlook.bound == 2 * rows.len() as u32 && outlook.pairs > 0;
            best = outlook;
            if is_near_miss {
                best.bound + 1
            } else if best.bound <= unbeatable {
                0
            } else {
                best.bound
            }
        });
        best
    }
}
