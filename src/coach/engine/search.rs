//! Branch and bound over the guesses of one position and those that follow it.

mod chances;
mod ranking;
mod survey;

use super::bounds::{IMPOSSIBLE, least_total, one_fewer};
use super::constraint::Constraint;
use super::grid::{Grid, token};
use super::memo::{Known, Memo};
use super::scan::{Outlook, Scanner};
use super::symmetry::Symmetry;
use crate::games::Game;
use crate::scoring::Code;
use std::rc::Rc;

/// The width that tries every guess, and so proves its answer.
pub const EVERY_GUESS: u32 = u32::MAX;

/// A position: the secrets left, the guesses allowed and the turns left.
#[derive(Clone)]
pub struct Node {
    grid: Rc<Grid>,
    rows: Vec<u32>,
    turns: u32,
    symmetry: Rc<Symmetry>,
}

impl Node {
    /// Returns how many secrets are left.
    pub fn secrets(&self) -> u32 {
        self.rows.len() as u32
    }
}

/// Returns the name that a position is remembered by.
fn name(grid: &Grid, rows: &[u32], turns: u32) -> u64 {
    // With a turn for each secret, the limit no longer matters.
    let turns = u64::from(turns.min(rows.len() as u32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    rows.iter().fold(grid.name ^ turns, |sum, &row| sum.wrapping_add(grid.tokens[row as usize]))
}

/// A search of one position at one width, which can be made a guess at a time.
pub struct Pass {
    known: Known,
    /// The guesses that are still to be tried, unless the position needs no search.
    untried: Option<std::vec::IntoIter<Outlook>>,
    tried: Vec<u64>,
    /// The total to beat, and the one that nothing can.
    limit: u32,
    lower: u32,
}

/// One of the sets that a guess splits a position into, while its total is open.
struct Part<'a> {
    rows: &'a [u32],
    lower: u32,
    node: Option<Node>,
}

/// A search, and all that it has learnt so far.
pub struct Search {
    game: Game,
    guesses: Vec<Code>,
    constraint: Option<Constraint>,
    scanner: Scanner,
    branches: u32,
    memo: Memo,
    /// How many of the likeliest guesses are tried in each position.
    pub width: u32,
    /// The `work` at which the search stops. What it had finished by then is kept.
    pub deadline: u64,
}

impl Search {
    /// Prepares a search and its first position. The secrets and the guesses are in order, and
    /// every secret is among the guesses. Returns `None` if no grid can hold their clues.
    pub fn new(
        game: &Game,
        secrets: &[Code],
        guesses: Vec<Code>,
        symmetry: Symmetry,
        turns: u32,
    ) -> Option<(Self, Node)> {
        let (classes, branches) = Grid::classes_and_branches(game);
        let grid = Rc::new(Grid::new(game, secrets, &guesses)?);
        let node = Node {
            grid,
            rows: (0..secrets.len() as u32).collect(),
            turns,
            symmetry: Rc::new(symmetry),
        };
        let (constraint, scanner) =
            (Constraint::of(game, &guesses), Scanner::new(classes, branches));
        let memo = Memo::default();
        Some((
            Self {
                game: *game,
                guesses,
                constraint,
                scanner,
                branches,
                memo,
                width: 1,
                deadline: u64::MAX,
            },
            node,
        ))
    }

    /// Returns the effort spent so far, in rough nanoseconds. It is counted, not timed.
    pub fn work(&self) -> u64 {
        self.scanner.work
    }

    /// Tells whether the deadline has passed.
    pub fn is_late(&self) -> bool {
        self.scanner.work >= self.deadline
    }

    /// Returns the best guess found in a position and its total, if any wins in time for sure.
    pub fn best(&mut self, node: &Node) -> Option<(Code, u32)> {
        let known = self.solve(node, IMPOSSIBLE);
        self.found(known)
    }

    /// Begins to look for what `best` returns, in a way that can be paused.
    pub fn begin_pass(&mut self, node: &Node) -> Pass {
        self.begin(node, IMPOSSIBLE)
    }

    /// Ends a pass, and returns what `best` would have.
    pub fn end_pass(&mut self, node: &Node, pass: Pass) -> Option<(Code, u32)> {
        let known = self.end(node, pass);
        self.found(known)
    }

    /// Returns the guess and the total that are known, if a sure win is.
    fn found(&self, known: Known) -> Option<(Code, u32)> {
        (known.total < IMPOSSIBLE).then(|| (self.guesses[known.guess as usize], known.total))
    }

    /// Returns the best guess found among those wanted, with any guess allowed after it.
    pub fn best_among(
        &mut self,
        node: &Node,
        is_wanted: &dyn Fn(&Code) -> bool,
    ) -> Option<(Code, u32)> {
        let mut best = None;
        for outlook in self.ranked(node, IMPOSSIBLE, is_wanted) {
            let limit = best.map_or(IMPOSSIBLE, |(_, total)| total);
            let total = self.total_after(node, outlook.column, limit);
            if total < limit {
                best = Some((self.guess(&node.grid, outlook.column), total));
            }
        }
        best
    }

    /// Returns a total that no strategy can beat in a position.
    pub fn floor(&mut self, node: &Node) -> u32 {
        self.survey(&node.grid, &node.rows, node.turns).floor
    }

    /// Returns the positions that a wrong guess can lead to. The guess must be an allowed one.
    pub fn children(&mut self, node: &Node, guess: &Code) -> Vec<Node> {
        let is_before = |&index: &u32| self.guesses[index as usize] < *guess;
        let column = node.grid.guesses.partition_point(is_before) as u32;
        let (rows, ends) = node.grid.partition(&node.rows, column);
        let symmetry = Rc::new(node.symmetry.after(guess));
        groups(&rows, &ends).map(|rows| self.child(node, column, rows, &symmetry)).collect()
    }

    /// Returns the guess in a column.
    fn guess(&self, grid: &Grid, column: u32) -> Code {
        self.guesses[grid.guesses[column as usize] as usize]
    }

    /// Returns the position after a guess whose clue leaves some rows.
    fn child(&mut self, node: &Node, column: u32, rows: &[u32], symmetry: &Rc<Symmetry>) -> Node {
        let (grid, turns, symmetry) = (&node.grid, one_fewer(node.turns), symmetry.clone());
        if let Some(constraint) = self.constraint.as_ref().filter(|_| rows.len() > 2) {
            let secret = self.guesses[grid.secret(rows[0]) as usize];
            let columns =
                constraint.allowed(grid, &self.guesses, &self.guess(grid, column), &secret);
            self.scanner.work += (grid.guesses.len() * 3 + columns.len() * rows.len()) as u64;
            if columns.len() < grid.guesses.len() {
                let tokens = columns.iter().map(|&column| token(!grid.guesses[column as usize]));
                let grid =
                    Rc::new(grid.narrowed(rows, &columns, tokens.fold(0, u64::wrapping_add)));
                return Node { grid, rows: (0..rows.len() as u32).collect(), turns, symmetry };
            }
        }
        Node { grid: grid.clone(), rows: rows.to_vec(), turns, symmetry }
    }

    /// Searches a position for a total below `cutoff`. In the result, either the total is the
    /// best, or the lower bound has reached `cutoff`, or the deadline has passed.
    fn solve(&mut self, node: &Node, cutoff: u32) -> Known {
        let mut pass = self.begin(node, cutoff);
        while self.try_next(node, &mut pass) {}
        self.end(node, pass)
    }

    /// Lines up the guesses that might give a position a total below `cutoff`.
    fn begin(&mut self, node: &Node, cutoff: u32) -> Pass {
        let known = self.survey(&node.grid, &node.rows, node.turns);
        let (lower, limit) = (known.lower_at(self.width), cutoff.min(known.total));
        let is_open = lower < limit && !self.is_late();
        let untried = is_open.then(|| self.ranked(node, limit, &|_| true).into_iter());
        Pass { known, untried, tried: Vec::new(), limit, lower }
    }

    /// Tries the next guess of a pass. Returns whether it is worth going on.
    pub fn try_next(&mut self, node: &Node, pass: &mut Pass) -> bool {
        let Some(outlook) = pass.untried.as_mut().and_then(Iterator::next) else { return false };
        if outlook.bound >= pass.limit || !self.is_novel(node, outlook.column, &mut pass.tried) {
            return true;
        }
        let total = self.total_after(node, outlook.column, pass.limit);
        if total < pass.limit && !self.is_late() {
            (pass.limit, pass.known.total) = (total, total);
            pass.known.guess = node.grid.guesses[outlook.column as usize];
        }
        pass.limit > pass.lower && !self.is_late()
    }

    /// Remembers what a pass has learnt, and returns it.
    fn end(&mut self, node: &Node, pass: Pass) -> Known {
        let Pass { mut known, limit, untried, .. } = pass;
        if untried.is_none() {
            return known;
        }
        if !self.is_late() {
            (known.lower, known.width) = (limit, self.width);
            if self.width == EVERY_GUESS {
                known.floor = limit;
            }
        }
        self.memo.insert(name(&node.grid, &node.rows, node.turns), known);
        known
    }

    /// Returns the total of a position when it starts with a guess, or at least `cutoff` if it is
    /// no lower. It raises the bound of each part in ever dearer steps, to stop as soon as it can.
    fn total_after(&mut self, node: &Node, column: u32, cutoff: u32) -> u32 {
        let (grid, turns) = (&*node.grid, one_fewer(node.turns));
        let (rows, ends) = grid.partition(&node.rows, column);
        self.scanner.work += 300 + 20 * rows.len() as u64;
        let (mut total, mut parts) = (node.secrets(), Vec::new());
        for rows in groups(&rows, &ends) {
            let mut lower = least_total(rows.len() as u32, self.branches);
            if turns < rows.len().min(2) as u32 {
                return IMPOSSIBLE;
            } else if rows.len() > 2 {
                // Under a constraint, this is what is known with more guesses allowed.
                let width = if self.constraint.is_some() { EVERY_GUESS } else { self.width };
                lower = self
                    .memo
                    .get(&name(grid, rows, turns))
                    .map_or(lower, |known| known.lower_at(width));
                parts.push(Part { rows, lower, node: None });
            }
            total = (total + lower).min(IMPOSSIBLE);
        }
        if total >= cutoff {
            return total;
        }
        parts.sort_by_key(|part| part.rows.len());
        let symmetry = Rc::new(node.symmetry.after(&self.guess(grid, column)));
        for step in [Step::Survey, Step::Narrow, Step::Solve] {
            for part in &mut parts {
                let lower = if step == Step::Survey {
                    self.survey(grid, part.rows, turns).floor
                } else if step == Step::Narrow && self.constraint.is_none() {
                    break;
                } else {
                    let child = part
                        .node
                        .get_or_insert_with(|| self.child(node, column, part.rows, &symmetry));
                    let allowance =
                        if step == Step::Narrow { 0 } else { cutoff - (total - part.lower) };
                    let known = self.solve(child, allowance);
                    if step == Step::Solve {
                        total = total - part.lower + known.total.min(allowance);
                        part.lower = IMPOSSIBLE;
                    }
                    known.lower_at(self.width)
                };
                total += lower.saturating_sub(part.lower);
                part.lower = part.lower.max(lower);
                if total >= cutoff || self.is_late() {
                    return cutoff;
                }
            }
        }
        total
    }
}

/// The ways to raise a part's bound, cheapest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// Look once at each guess that was allowed before the clue.
    Survey,
    /// Look once at each guess that is allowed after it.
    Narrow,
    /// Search.
    Solve,
}

/// Returns the groups of a partition.
fn groups<'a>(rows: &'a [u32], ends: &'a [u32]) -> impl Iterator<Item = &'a [u32]> {
    ends.iter()
        .scan(0, |start, &end| Some(&rows[std::mem::replace(start, end) as usize..end as usize]))
}
