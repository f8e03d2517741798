//! Which guesses are tried in a position, and in what order.

use super::{EVERY_GUESS, Node, Search, groups};
use crate::coach::engine::estimate::likely_total;
use crate::coach::engine::scan::Outlook;
use crate::scoring::Code;

impl Search {
    /// Returns the guesses that might beat `limit`, likeliest first, and no more than the width.
    pub(super) fn ranked(
        &mut self,
        node: &Node,
        limit: u32,
        is_wanted: &dyn Fn(&Code) -> bool,
    ) -> Vec<Outlook> {
        let secrets = u64::from(node.secrets());
        let useless = secrets * (secrets - 1) / 2;
        let mut outlooks = Vec::new();
        let (guesses, grid) = (&self.guesses, &node.grid);
        self.scanner.scan(grid, &node.rows, limit, &mut |outlook| {
            let guess = &guesses[grid.guesses[outlook.column as usize] as usize];
            if u64::from(outlook.pairs) < useless
                && is_wanted(guess)
                && node.symmetry.is_first(guess)
            {
                outlooks.push(outlook);
            }
            limit
        });
        self.scanner.work += 20 * outlooks.len() as u64;
        let roughly = |o: &Outlook| {
            (u64::from(o.bound) * secrets + 4 * u64::from(o.pairs)) << 20 | u64::from(o.column)
        };
        let shortlist = (self.width as usize).saturating_mul(6).saturating_add(20);
        if outlooks.len() > shortlist {
            outlooks.select_nth_unstable_by_key(shortlist, roughly);
            outlooks.truncate(shortlist);
        }
        outlooks.sort_unstable_by_key(roughly);
        if self.width != EVERY_GUESS {
            let mut seen = Vec::new();
            outlooks.retain(|outlook| self.is_novel(node, outlook.column, &mut seen));
            outlooks.sort_by_cached_key(|outlook| self.likely_after(node, outlook.column));
            outlooks.truncate(self.width as usize);
        }
        outlooks
    }

    /// Tells whether a guess splits a position in a way that is not in `seen`, and adds it. Under a
    /// constraint every guess is novel, since it also decides which guesses may follow.
    pub(super) fn is_novel(&mut self, node: &Node, column: u32, seen: &mut Vec<u64>) -> bool {
        if self.constraint.is_some() || self.branches > 64 {
            return true;
        }
        let mix = |sum: u64, &row: &u32| {
            (sum ^ u64::from(node.grid.cell(row, column))).wrapping_mul(0x100_0000_01b3)
        };
        let split = node.rows.iter().fold(0, mix);
        self.scanner.work += 3 * node.rows.len() as u64;
        seen.binary_search(&split).map_err(|at| seen.insert(at, split)).is_err()
    }

    /// Estimates the total that follows a guess.
    fn likely_after(&mut self, node: &Node, column: u32) -> u64 {
        let (rows, ends) = node.grid.partition(&node.rows, column);
        self.scanner.work += 200 + 20 * rows.len() as u64;
        groups(&rows, &ends).map(|rows| likely_total(&self.game, rows.len() as u32)).sum()
    }
}
