//! Playing for the most wins, where no guess is sure of one.

use super::{Node, Search};
use crate::coach::engine::bounds::IMPOSSIBLE;
use crate::coach::engine::outcome::Outcome;
use crate::scoring::Code;

impl Search {
    /// Returns the guess that was found to lose least often among those wanted, with two turns
    /// left or more. Past the deadline it tries only the likeliest.
    pub fn best_chance(
        &mut self,
        node: &Node,
        is_wanted: &dyn Fn(&Code) -> bool,
    ) -> Option<(Code, Outcome)> {
        if node.turns == 2 {
            return self.finest_split(node, is_wanted);
        }
        let mut best: Option<(Code, Outcome)> = None;
        for outlook in self.ranked(node, IMPOSSIBLE, is_wanted) {
            let guess = self.guess(&node.grid, outlook.column);
            let mut outcome = Outcome::sure(node.secrets());
            let is_better = self.children(node, &guess).iter().all(|child| {
                outcome += self.outcome(child);
                best.is_none_or(|best| outcome < best.1)
            });
            if is_better {
                best = Some((guess, outcome));
            }
            if self.is_late() {
                break;
            }
        }
        best
    }

    /// Returns the best outcome found in a position.
    fn outcome(&mut self, node: &Node) -> Outcome {
        let last_guess = Outcome { losses: node.secrets() - 1, total: node.secrets() };
        match self.best(node) {
            Some((_, total)) => Outcome::sure(total),
            None if node.turns == 1 => last_guess,
            None => self.best_chance(node, &|_| true).map_or(last_guess, |best| best.1),
        }
    }

    /// Returns the best wanted guess with two turns left: each clue that it can get wins one game.
    fn finest_split(
        &mut self,
        node: &Node,
        is_wanted: &dyn Fn(&Code) -> bool,
    ) -> Option<(Code, Outcome)> {
        let (grid, secrets) = (&*node.grid, node.secrets());
        let mut seen = vec![[0u64; 4]; grid.guesses.len()];
        for &row in &node.rows {
            for (seen, &class) in seen.iter_mut().zip(grid.row(row).as_flattened()) {
                seen[usize::from(class / 64)] |= 1 << (class % 64);
            }
        }
        self.scanner.work += (seen.len() * (node.rows.len() + 10)) as u64;
        let mut best: Option<(Code, Outcome)> = None;
        let mut own = node.rows.iter().map(|&row| grid.own_column(row)).peekable();
        for (column, seen) in (0..).zip(seen) {
            let wins: u32 = seen.into_iter().map(u64::count_ones).sum();
            let may_win = own.next_if_eq(&column).is_some();
            let outcome =
                Outcome { losses: secrets - wins, total: 2 * secrets - u32::from(may_win) };
            if best.is_none_or(|best| outcome < best.1) && is_wanted(&self.guess(grid, column)) {
                best = Some((self.guess(grid, column), outcome));
            }
        }
        best
    }
}
